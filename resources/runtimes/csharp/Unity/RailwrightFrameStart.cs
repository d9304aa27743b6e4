using System.Collections;
using UnityEngine;

namespace Railwright {

/// Runs before the game's scripts. It undoes what a Railwright component changed for the last picture, and watches the
/// physics ticks. Each component adds one of these for itself.
[AddComponentMenu(""), DefaultExecutionOrder(-32000)]
public sealed class RailwrightFrameStart : MonoBehaviour {
    internal Fader fader;
    internal PlayerSmoother smoother;

    void OnEnable() { StartCoroutine(WatchTicks()); }
    void OnDisable() { StopAllCoroutines(); }

    void FixedUpdate() {
        fader?.Restore();
        smoother?.BeginTick();
    }

    void Update() {
        fader?.Restore();
        smoother?.BeginUpdate();
    }

    /// Unity resumes this after each tick's scripts, simulation and triggers.
    IEnumerator WatchTicks() {
        var tick = new WaitForFixedUpdate();
        while (true) {
            yield return tick;
            smoother?.EndTick();
        }
    }
}

}
