// The part of the Unity editor's API that the importer uses, with Unity's signatures.

using System;
using System.Collections.Generic;

namespace UnityEditor {

public sealed class MenuItem : Attribute {
    public MenuItem(string itemName, bool isValidateFunction = false) {}
}

public static class Selection {
    public static UnityEngine.Object activeObject { get; set; }
}

public static class AssetDatabase {
    public static string GetAssetPath(UnityEngine.Object assetObject) => assetObject.name;

    public static void SetImporterOverride<T>(string path)
        where T : AssetImporters.ScriptedImporter {}
}

}

namespace UnityEditor.AssetImporters {

public sealed class ScriptedImporterAttribute : Attribute {
    public ScriptedImporterAttribute(int version, string[] exts, string[] overrideExts) {}
}

public abstract class ScriptedImporter : UnityEngine.Object {
    public abstract void OnImportAsset(AssetImportContext ctx);
}

public class AssetImportContext {
    public readonly List<string> Errors = new List<string>();

    public string assetPath { get; set; }
    public UnityEngine.Object mainObject { get; private set; }

    public void AddObjectToAsset(string identifier, UnityEngine.Object obj) {}
    public void SetMainObject(UnityEngine.Object obj) { mainObject = obj; }
    public void LogImportError(string msg, UnityEngine.Object obj = null) { Errors.Add(msg); }
}

}
