using UnityEngine;

namespace Railwright {

/// Draws black over a Camera's picture, in any render pipeline. A Railwright component adds one of these for itself at
/// its first fade, and enables it only while there is something to draw.
[AddComponentMenu("")]
public sealed class RailwrightBlackout : MonoBehaviour {
    internal Camera lens;
    internal float opacity;

    void OnGUI() {
        if (Event.current.type != EventType.Repaint || !lens.enabled || lens.targetTexture != null)
            return;
        Rect area = lens.pixelRect;
        area.y = Screen.height - area.y - area.height; // The GUI counts from the top.
        Color before = GUI.color;
        GUI.depth = int.MaxValue; // The game's own OnGUI draws in front.
        GUI.color = new Color(0, 0, 0, opacity);
        GUI.DrawTexture(area, Texture2D.whiteTexture);
        GUI.color = before;
    }
}

}
