using System;
using System.Collections.Generic;
using System.Linq;
using Railwright;
using UnityEngine;
using UnityEngine.Rendering;
using static Checks;

/// What the Unity director does to the renderers of faded objects.
sealed class FadingTest {
    readonly OrbitStage stage;
    PlayerLoop<RailwrightDirector> game;
    Renderer pillar;

    public FadingTest(OrbitStage stage) { this.stage = stage; }

    public void Run() {
        FadesAnOccluder(Standard(), "_Color", "_ALPHABLEND_ON");
        FadesAnOccluder(new Material("_BaseColor", "_Color", "_Surface", "_SrcBlend", "_DstBlend", "_ZWrite"),
                        "_BaseColor", "_SURFACE_TYPE_TRANSPARENT");
        FadesAnOccluder(new Material("_BaseColor", "_Color", "_SurfaceType"), "_BaseColor",
                        "_SURFACE_TYPE_TRANSPARENT");
        FadesAnOccluder(new Material("_RailwrightOpacity"), "_RailwrightOpacity", null);
        HidesWhatCannotBeFaded();
        KeepsWhatALaterScriptDoes();
        FadesTheSubjectAndATakesObjects();
    }

    static Material Standard() => new Material("_Color", "_Mode", "_SrcBlend", "_DstBlend", "_ZWrite", "_Cutoff");

    static Renderer Draw(Transform holder, Material material) {
        Renderer renderer = holder.gameObject.AddComponent<Renderer>();
        renderer.sharedMaterials = new[] { material };
        return renderer;
    }

    /// Puts a pillar between the camera and the player, with its collider on a child.
    void Begin(Material material) {
        game = new PlayerLoop<RailwrightDirector>(stage.Data((data, orbit) => orbit.fade.occluders = true));
        pillar = Draw(game.Add("Pillar", null, 0, 1.5f, -2), material);
        ComponentTest.AddCollider(game.Add("Shape", pillar.transform, 0, 1.5f, -2).gameObject, 0.5);
        game.Frame(0);
    }

    void FadesAnOccluder(Material material, string property, string keyword) {
        Begin(material);
        Material shown = pillar.sharedMaterials[0];
        Near(shown.GetFloat(property), 0.25, "an occluder's " + property);
        Expect(keyword == null || (shown.Keywords.Contains(keyword) && shown.renderQueue == 3000),
               "an occluder is transparent by " + keyword);
        if (shown.HasProperty("_ZWrite"))
            Expect(shown.GetFloat("_SrcBlend") == 5 && shown.GetFloat("_DstBlend") == 10 &&
                       shown.GetFloat("_ZWrite") == 0,
                   "an occluder blends by its alpha");
        Expect(game.cameras.Frame.faded.Single().@object == "Pillar", "the frame names an occluder");
        AllocatesNothing(() => game.Frame(0.01f), "a faded occluder");

        game.update = () => Expect(pillar.sharedMaterials[0] == material, "scripts see an occluder's own material");
        pillar.transform.position = new Vector3(9, 0, 0);
        game.Frame(0.125f);
        Near(pillar.sharedMaterials[0].GetFloat(property), 0.625, "an occluder that is half way back");
        game.Frame(0.2f);
        Expect(pillar.sharedMaterials[0] == material && shown == null, "an occluder comes back, and its copy goes");
        Expect(material.GetFloat(property) == 1 && material.renderQueue == 2000 && !material.Keywords.Any(),
               "the shared material is never changed");
    }

    void HidesWhatCannotBeFaded() {
        Begin(new Material("_Color"));
        Expect(pillar.shadowCastingMode == ShadowCastingMode.ShadowsOnly, "what cannot be faded keeps only its shadow");
        ComponentTest.Message(game.cameras, "OnDisable")();
        Expect(pillar.shadowCastingMode == ShadowCastingMode.On, "a component that is disabled restores everything");
        pillar.shadowCastingMode = ShadowCastingMode.Off;
        game.Frame(0.01f);
        Expect(pillar.forceRenderingOff && pillar.shadowCastingMode == ShadowCastingMode.Off, "hiding adds no shadow");
        game.cameras.applyFading = false;
        game.Frame(0.01f);
        Expect(!pillar.forceRenderingOff && game.cameras.Frame.faded.Any(), "a game can apply the fading itself");
    }

    void KeepsWhatALaterScriptDoes() {
        Material own = Standard(), other = Standard();
        Begin(own);
        pillar.material.color = new Color();
        game.update = () => Expect(pillar.sharedMaterials[0] == own, "a later script's change is kept, but no copy is");
        game.Frame(0.01f);
        pillar.sharedMaterials = new[] { own = other };
        game.Frame(0.01f);
        game.update = null;
        UnityEngine.Object.Destroy(pillar.gameObject);
        game.Frame(0.01f);
    }

    /// The eye is 0.6 m from a capsule that fades within 0.9 m.
    void FadesTheSubjectAndATakesObjects() {
        game = new PlayerLoop<RailwrightDirector>(stage.Data((data, orbit) => {
            orbit.body.distance = 0.9;
            data.takes[0].frames[0].faded =
                new List<Faded> { new Faded { @object = "Arch", opacity = 0.3 }, new Faded { @object = "Missing" } };
            data.takes[0].frames[0].fadeDistance = 2;
        }));
        Renderer body = Draw(game.Add("Body", game.player, 0, 0, 0), Standard());
        Renderer arch = Draw(game.Add("Arch", null, 0, 0, 0), Standard());
        Renderer lamp = Draw(game.Add("Lamp", arch.transform, 0, 0, 0), Standard());
        Func<Renderer, float> opacityOf = renderer => renderer.sharedMaterials[0].GetFloat("_Color");
        game.Frame(0);
        Near(opacityOf(body), 0.5, "a subject that is too near");
        game.cameras.Director.Play("Scene", 0);
        game.Frame(0.1f);
        Near(opacityOf(arch), 0.3, "an object that a take fades");
        Near(opacityOf(body) + opacityOf(lamp), 2, "what a take does not fade");
        Near(Shader.Globals[Shader.PropertyToID("_RailwrightFadeDistance")], 2, "the fade distance for shaders");
    }
}
