using System;
using UnityEngine;
using UnityEngine.Events;

namespace Railwright {

/// The part of both components that passes on a take's fades to black, its slow motion and its lines of dialogue.
public abstract partial class RailwrightBehaviour {
    [Serializable]
    public sealed class LineEvent : UnityEvent<TakeLine> {}

    [Tooltip("Draws a take's fades to black over the picture. Untick it to do that yourself, from Black.")]
    public bool applyBlack = true;
    [Tooltip("Multiplies Time.timeScale by a take's slow motion. Untick it to do that yourself, from TimeScale.")]
    public bool applyTimeScale = true;
    [Tooltip("Called with each line of dialogue as it begins, and with null when nobody is speaking any more.")]
    public LineEvent onLineChanged = new LineEvent();

    readonly SlowMotion slowMotion = new SlowMotion();
    RailwrightBlackout blackout;

    /// How far the picture has faded to black, from 0 to 1.
    public float Black { get; private set; }

    /// How fast the take that is playing asks the world to run, or 1 if there is none.
    public float TimeScale => (float)slowMotion.Rate;

    /// The line of dialogue that is being spoken, or null.
    public TakeLine Line { get; private set; }

    /// How long this frame lasts for the cameras. `take` is the one that is playing, or null.
    protected double FrameSeconds(Take take) => slowMotion.Seconds(take);

    protected void ShowTimeScale(double rate) { slowMotion.Ask(rate, applyTimeScale); }

    protected void ShowLine(TakeLine line) {
        if (line != Line)
            onLineChanged.Invoke(Line = line);
    }

    protected void ShowBlack(double black) {
        Black = (float)black;
        bool draws = applyBlack && Black > 0;
        if (draws && blackout == null) {
            blackout = gameObject.AddComponent<RailwrightBlackout>();
            blackout.hideFlags = HideFlags.HideInInspector;
            blackout.useGUILayout = false;
            blackout.lens = lens;
        }
        if (blackout == null)
            return;
        blackout.enabled = draws;
        blackout.opacity = Black;
    }

    /// Gives the game back its picture and its time scale, and ends the line.
    protected void EndTakeEffects() {
        slowMotion.End();
        ShowBlack(0);
        ShowLine(null);
    }
}

}
