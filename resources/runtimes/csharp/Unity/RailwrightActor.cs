using UnityEngine;

namespace Railwright {

/// Tells a Railwright Director how tall the player, a member of its cast, or someone in a conversation is.
[AddComponentMenu("Railwright/Railwright Actor")]
public sealed class RailwrightActor : MonoBehaviour {
    [Tooltip("In metres, from the feet to the top of the head. The object's scale is not counted.")]
    public float height = 1.8f;

    /// Returns null unless the object has this component, with a finite height above 0.
    internal static double? HeightOf(Transform someone) {
        RailwrightActor actor;
        if (someone.TryGetComponent(out actor) && actor.height > 0 && actor.height < float.PositiveInfinity)
            return actor.height;
        return null;
    }
}

}
