using System;
using System.Collections.Generic;
using UnityEngine;

namespace Railwright {

/// Draws a frame's faded objects. The game's scripts never see the change, because Restore undoes it before the next
/// frame's scripts run. Something allocates only when it begins to fade.
sealed class Fader {
    /// The renderers of one entry in a frame's list.
    sealed class Target {
        public object key;
        public Renderer[] renderers;
        public bool isListed;
    }

    readonly Func<string, Transform> subjectNamed;
    readonly List<Target> targets = new List<Target>();
    readonly List<FadedRenderer> renderers = new List<FadedRenderer>();

    /// `subjectNamed` gives null for a name that is not a subject's.
    public Fader(Func<string, Transform> subjectNamed) { this.subjectNamed = subjectNamed; }

    /// Fades what is listed, and lets go of everything else. The list may be null.
    public void Show(List<Faded> faded) {
        Restore();
        foreach (FadedRenderer each in renderers)
            each.opacity = 1;
        foreach (Target target in targets)
            target.isListed = false;
        for (int i = 0; faded != null && i < faded.Count; i++)
            foreach (Renderer renderer in TargetOf(faded[i]).renderers)
                Lower(renderer, (float)faded[i].opacity);
        targets.RemoveAll(target => !target.isListed);
        for (int i = renderers.Count - 1; i >= 0; i--) {
            if (renderers[i].opacity < 1) {
                renderers[i].Apply();
            } else {
                renderers[i].DestroyCopies();
                renderers.RemoveAt(i);
            }
        }
    }

    public void Restore() {
        foreach (FadedRenderer each in renderers)
            each.Restore();
    }

    /// A renderer that belongs to two entries takes the lower opacity.
    void Lower(Renderer renderer, float opacity) {
        if (renderer == null || opacity >= 1)
            return;
        int index = 0;
        while (index < renderers.Count && renderers[index].renderer != renderer)
            index++;
        if (index == renderers.Count)
            renderers.Add(new FadedRenderer(renderer));
        renderers[index].opacity = Math.Min(renderers[index].opacity, opacity);
    }

    Target TargetOf(Faded faded) {
        object key = faded.occluder ?? faded.@object;
        int index = 0;
        while (index < targets.Count && !Equals(targets[index].key, key))
            index++;
        if (index == targets.Count)
            targets.Add(new Target { key = key, renderers = RenderersOf(faded) });
        targets[index].isListed = true;
        return targets[index];
    }

    /// A subject fades with all that is under it. Any other object that is drawn itself fades without its children,
    /// which may be the rest of the level.
    Renderer[] RenderersOf(Faded faded) {
        Transform subject = faded.occluder == null ? subjectNamed(faded.@object) : null;
        if (subject != null)
            return subject.GetComponentsInChildren<Renderer>(true);
        GameObject found = faded.occluder != null ? faded.occluder as GameObject : GameObject.Find(faded.@object);
        if (found == null)
            return new Renderer[0];
        Renderer own;
        LODGroup levels;
        bool isAlone = !found.TryGetComponent(out levels) & found.TryGetComponent(out own);
        return isAlone ? new[] { own } : found.transform.GetComponentsInChildren<Renderer>(true);
    }
}

}
