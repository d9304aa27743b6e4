// Unity's renderers and materials, as far as the package uses them, with Unity's signatures.

using System.Collections.Generic;

namespace UnityEngine.Rendering {

public enum ShadowCastingMode { Off, On, TwoSided, ShadowsOnly }
public enum RenderQueue { Geometry = 2000, AlphaTest = 2450, GeometryLast = 2500, Transparent = 3000 }
public enum BlendMode { Zero = 0, One = 1, SrcAlpha = 5, OneMinusSrcAlpha = 10 }

}

namespace UnityEngine {

public struct Color {
    public float r, g, b, a;

    public Color(float r, float g, float b, float a) {
        this.r = r;
        this.g = g;
        this.b = b;
        this.a = a;
    }
}

public struct Rect {
    public float x, y, width, height;
}

public static class Screen {
    public static int width => 1920;
    public static int height => 1080;
}

public class Texture : Object {}

public sealed class Texture2D : Texture {
    public static Texture2D whiteTexture { get; } = new Texture2D();
}

public enum EventType { Repaint = 7 }

public sealed class Event {
    public static Event current { get; } = new Event();
    public EventType type => EventType.Repaint;
}

public static class GUI {
    /// The place and the colour of the latest texture that was drawn.
    public static Rect DrawnArea;
    public static Color DrawnColor;

    public static Color color { get; set; }
    public static int depth { get; set; }

    public static void DrawTexture(Rect position, Texture image) {
        DrawnArea = position;
        DrawnColor = color;
    }
}

public static class Shader {
    public static readonly Dictionary<int, float> Globals = new Dictionary<int, float>();

    public static int PropertyToID(string name) => name.GetHashCode();
    public static void SetGlobalFloat(int nameID, float value) { Globals[nameID] = value; }
}

public class Material : Object {
    public readonly HashSet<string> Keywords = new HashSet<string>();
    public Color color;
    public int renderQueue = (int)Rendering.RenderQueue.Geometry;
    /// A number is kept in a colour's alpha. Reading or setting a property that the shader lacks throws.
    readonly Dictionary<int, Color> properties = new Dictionary<int, Color>();

    /// Stands for making a material of a shader that has these properties, each with the value 1.
    public Material(params string[] shadersProperties) {
        name = "Material";
        foreach (string property in shadersProperties)
            properties[Shader.PropertyToID(property)] = new Color { a = 1 };
    }

    public Material(Material source) {
        name = source.name;
        properties = new Dictionary<int, Color>(source.properties);
        Keywords.UnionWith(source.Keywords);
        renderQueue = source.renderQueue;
    }

    public bool HasProperty(int nameID) => properties.ContainsKey(nameID);
    public bool HasProperty(string name) => HasProperty(Shader.PropertyToID(name));
    public Color GetColor(int nameID) => properties[nameID];
    public float GetFloat(int nameID) => properties[nameID].a;
    public float GetFloat(string name) => GetFloat(Shader.PropertyToID(name));
    public void SetFloat(int nameID, float value) { SetColor(nameID, new Color { a = value }); }
    public void SetFloat(string name, float value) { SetFloat(Shader.PropertyToID(name), value); }
    public void EnableKeyword(string keyword) { Keywords.Add(keyword); }
    public void DisableKeyword(string keyword) { Keywords.Remove(keyword); }
    public void SetOverrideTag(string tag, string val) {}
    public void SetShaderPassEnabled(string passName, bool enabled) {}

    public void SetColor(int nameID, Color value) {
        GetColor(nameID);
        properties[nameID] = value;
    }
}

public class Renderer : Component {
    readonly List<Material> materials = new List<Material> { new Material() };
    public Rendering.ShadowCastingMode shadowCastingMode = Rendering.ShadowCastingMode.On;
    public bool forceRenderingOff;

    /// As in Unity, this puts a copy in the material's place.
    public Material material {
        get {
            materials[0] = new Material(materials[0]);
            materials[0].name += " (Instance)";
            return materials[0];
        }
    }

    public Material[] sharedMaterials {
        get { return materials.ToArray(); }
        set {
            materials.Clear();
            materials.AddRange(value);
        }
    }

    public void GetSharedMaterials(List<Material> m) {
        m.Clear();
        m.AddRange(materials);
    }
}

public class SkinnedMeshRenderer : Renderer {
    public Transform rootBone;
}

public sealed class LODGroup : Component {}

}
