using System;
using System.Reflection;
using UnityEngine;
using UnityEngine.Rendering;

namespace Railwright {

/// A see-through copy of a material. The material itself is never changed.
sealed class FadedMaterial {
    const string Suffix = " (faded by Railwright)";
    static readonly int OwnOpacity = Shader.PropertyToID("_RailwrightOpacity");
    /// The names that HDRP's Unlit, HDRP's Lit and URP, glTFast and the built-in pipeline give to the main colour.
    static readonly string[] Colours = { "_UnlitColor", "_BaseColor", "baseColorFactor", "_Color" };
    static readonly int[] Cutoffs = { Shader.PropertyToID("_Cutoff"), Shader.PropertyToID("_AlphaCutoff") };
    /// HDRP is found by name, so that the package also compiles in a project that lacks it.
    static readonly MethodInfo ValidateForHdrp =
        Type.GetType("UnityEngine.Rendering.HighDefinition.HDMaterial, Unity.RenderPipelines.HighDefinition.Runtime")
            ?.GetMethod("ValidateMaterial", new[] { typeof(Material) });

    public readonly Material original, copy;
    readonly int colour;
    readonly bool fadesItself, ignoresAlpha;

    FadedMaterial(Material original, string colourName) {
        this.original = original;
        copy = new Material(original) { name = original.name + Suffix, hideFlags = HideFlags.DontSave };
        fadesItself = original.HasProperty(OwnOpacity);
        colour = fadesItself ? 0 : Shader.PropertyToID(colourName);
        ignoresAlpha = original.renderQueue < (int)RenderQueue.AlphaTest;
    }

    /// Returns null for a material whose shader cannot be made transparent.
    public static FadedMaterial Of(Material original) {
        if (original == null)
            return null;
        if (original.HasProperty(OwnOpacity))
            return new FadedMaterial(original, null);
        string colourName = Array.Find(Colours, each => original.HasProperty(each));
        if (colourName == null)
            return null;
        var faded = new FadedMaterial(original, colourName);
        if (original.renderQueue > (int)RenderQueue.GeometryLast || MakeTransparent(faded.copy))
            return faded;
        faded.Destroy();
        return null;
    }

    /// Whether a material is such a copy, or an instance that Renderer.material has made of one.
    public static bool IsCopy(Material material) => material != null && material.name.Contains(Suffix);

    /// Sets the copy's opacity. The copy also takes the original's present colour.
    public void SetOpacity(float opacity) {
        if (fadesItself) {
            copy.SetFloat(OwnOpacity, opacity);
            return;
        }
        Color tint = original.GetColor(colour);
        tint.a = ignoresAlpha ? opacity : tint.a * opacity;
        copy.SetColor(colour, tint);
        // A cut-out keeps its shape only if its threshold falls with its alpha.
        foreach (int cutoff in Cutoffs)
            if (original.HasProperty(cutoff))
                copy.SetFloat(cutoff, original.GetFloat(cutoff) * opacity);
    }

    public void Destroy() { UnityEngine.Object.Destroy(copy); }

    /// Does what a pipeline's own inspector does when an opaque material is changed to blend by its alpha.
    static bool MakeTransparent(Material material) {
        material.renderQueue = (int)RenderQueue.Transparent;
        if (material.HasProperty("_SurfaceType"))
            return MakeTransparentInHdrp(material);
        if (!material.HasProperty("_SrcBlend") || !material.HasProperty("_DstBlend"))
            return false;
        if (material.HasProperty("_Surface")) { // URP.
            material.SetFloat("_Surface", 1);
            SetIfPresent(material, "_AlphaToMask", 0);
            SetIfPresent(material, "_DstBlendAlpha", (float)BlendMode.OneMinusSrcAlpha);
            material.EnableKeyword("_SURFACE_TYPE_TRANSPARENT");
            material.SetShaderPassEnabled("DepthOnly", false);
        } else if (material.HasProperty("_Mode")) { // The built-in pipeline's Standard shader, whose mode 2 is Fade.
            material.SetFloat("_Mode", 2);
            material.DisableKeyword("_ALPHATEST_ON");
            material.EnableKeyword("_ALPHABLEND_ON");
        } else {
            return false;
        }
        material.SetOverrideTag("RenderType", "Transparent");
        material.SetFloat("_SrcBlend", (float)BlendMode.SrcAlpha);
        material.SetFloat("_DstBlend", (float)BlendMode.OneMinusSrcAlpha);
        SetIfPresent(material, "_ZWrite", 0);
        return true;
    }

    /// HDRP works out the keywords, the passes and the blend factors itself.
    static bool MakeTransparentInHdrp(Material material) {
        material.SetFloat("_SurfaceType", 1);
        SetIfPresent(material, "_BlendMode", 0);
        SetIfPresent(material, "_EnableBlendModePreserveSpecularLighting", 0);
        return ValidateForHdrp != null && !false.Equals(ValidateForHdrp.Invoke(null, new object[] { material }));
    }

    static void SetIfPresent(Material material, string property, float value) {
        if (material.HasProperty(property))
            material.SetFloat(property, value);
    }
}

}
