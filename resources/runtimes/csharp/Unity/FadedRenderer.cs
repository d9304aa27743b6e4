using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Railwright {

/// Draws one renderer faded for a picture, and then puts it back as it was.
sealed class FadedRenderer {
    /// Below these opacities a renderer is hidden: any renderer, and one with a material that cannot be faded.
    const float Invisible = 0.02f, Half = 0.5f;

    /// The renderers that any camera has changed for the present picture. A second camera leaves them alone.
    static readonly HashSet<Renderer> Changed = new HashSet<Renderer>();

    public readonly Renderer renderer;
    public float opacity = 1;
    readonly List<Material> present = new List<Material>();
    Material[] own = {}, shown = {};
    /// Null for each material that cannot be faded.
    FadedMaterial[] faded = {};
    ShadowCastingMode shadows;
    bool isHidden, isSwapped;

    public FadedRenderer(Renderer renderer) { this.renderer = renderer; }

    public void Apply() {
        if (renderer.forceRenderingOff || !Changed.Add(renderer))
            return;
        if (!Holds(own))
            CopyMaterials();
        isHidden = opacity < (Array.IndexOf(faded, null) < 0 ? Invisible : Half);
        isSwapped = !isHidden;
        if (isHidden) {
            shadows = renderer.shadowCastingMode;
            if (shadows == ShadowCastingMode.Off)
                renderer.forceRenderingOff = true;
            else
                renderer.shadowCastingMode = ShadowCastingMode.ShadowsOnly;
            return;
        }
        foreach (FadedMaterial material in faded)
            material?.SetOpacity(opacity);
        renderer.sharedMaterials = shown;
    }

    public void Restore() {
        if (!isHidden && !isSwapped)
            return;
        Changed.Remove(renderer);
        if (renderer != null && isSwapped)
            renderer.sharedMaterials = Holds(shown) ? own : WithoutCopies();
        else if (renderer != null && shadows == ShadowCastingMode.Off)
            renderer.forceRenderingOff = false;
        else if (renderer != null && renderer.shadowCastingMode == ShadowCastingMode.ShadowsOnly)
            renderer.shadowCastingMode = shadows;
        isHidden = isSwapped = false;
    }

    public void DestroyCopies() {
        foreach (FadedMaterial material in faded)
            material?.Destroy();
    }

    /// Reads the renderer's materials into `present`, and returns whether they are these.
    bool Holds(Material[] materials) {
        renderer.GetSharedMaterials(present);
        bool same = present.Count == materials.Length;
        for (int i = 0; same && i < materials.Length; i++)
            same = present[i] == materials[i];
        return same;
    }

    void CopyMaterials() {
        DestroyCopies();
        own = present.ToArray();
        shown = present.ToArray();
        faded = Array.ConvertAll(own, FadedMaterial.Of);
        for (int i = 0; i < own.Length; i++)
            shown[i] = faded[i] != null ? faded[i].copy : own[i];
    }

    /// Keeps whatever a script has given the renderer since it was faded.
    Material[] WithoutCopies() {
        for (int i = 0; i < present.Count && i < own.Length; i++)
            present[i] = FadedMaterial.IsCopy(present[i]) ? own[i] : present[i];
        return present.ToArray();
    }
}

}
