// The one call of HDRP that the package uses. It is built as an assembly of HDRP's name, where the package finds
// it.

#if HDRP_ASSEMBLY

namespace UnityEngine.Rendering.HighDefinition {

public static class HDMaterial {
    public static bool ValidateMaterial(Material material) {
        if (material.GetFloat("_SurfaceType") == 1)
            material.EnableKeyword("_SURFACE_TYPE_TRANSPARENT");
        return true;
    }
}

}

#endif
