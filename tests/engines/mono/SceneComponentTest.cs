using System;
using System.Linq;
using Railwright;
using UnityEngine;
using static Checks;
using static SceneStage;

/// The director component plays takes at a place, and films conversations, with objects that have colliders.
sealed class SceneComponentTest {
    const float Step = 1f / 32;

    readonly string folder;
    PlayerLoop<RailwrightDirector> game;

    public SceneComponentTest(string folder) { this.folder = folder; }

    RailwrightDirector Cameras => game.cameras;

    public void Run() {
        Action[] tests = { TakesItsCastAlong, FilmsTwoOfOneName, GivesTheCastsHeights, RefusesBadParties,
                           RunsTheRecipe };
        foreach (Action test in tests) {
            game = new PlayerLoop<RailwrightDirector>(Read(folder));
            game.Frame(0);
            test();
        }
    }

    /// Adds someone who faces -Z, with a collider round the head.
    Transform Person(string name, float x, float z, float? height = null) {
        Transform person = game.Add(name, null, x, 0, z);
        person.forward = new Vector3(0, 0, -1);
        Transform head = game.Add("Head", person, x, (height ?? 1.8f) - 0.2f, z);
        Physics.Scene.Add(head.gameObject.AddComponent<SphereCollider>());
        Physics.Scene.Last().radius = 0.4f;
        if (height.HasValue)
            person.gameObject.AddComponent<RailwrightActor>().height = height.Value;
        return person;
    }

    void Wait(double seconds) {
        for (int frame = 0; frame < seconds / Step; frame++)
            game.Frame(Step);
    }

    void TakesItsCastAlong() {
        Cameras.cast = new[] { Person("Guard", 0, 2), Person("Extra", 0, 4) };
        TakeData take = Cameras.Export.Take("Greeting").Data;
        foreach (int frame in new[] { 0, 20 }) {
            Cameras.PlayAt("Greeting", Place.ToUnity(), Turned(take.anchor.forward).ToUnity(), 0);
            game.Frame((float)take.frames[frame].time / 2);
            game.Frame((float)take.frames[frame].time / 2);
            SamePoint(game.Eye, Moved(take.frames[frame].position, take), "a placed take among its cast's colliders");
        }
        AllocatesNothing(() => Wait(0.25), "the component playing a take at a place");
        Cameras.cast[1].position = Vector3.zero;
        Cameras.Skip();
        SamePoint(Cameras.cast[1].position.ToVec3(), Moved(take.cast[1].position, take), "the cast at a place");
        SamePoint(Cameras.cast[1].forward.ToVec3(), Turned(take.cast[1].forward), "the cast's facing at a place");
    }

    void FilmsTwoOfOneName() {
        Vec3 before = game.Eye;
        foreach (float? height in new float?[] { 1, null }) {
            Transform smith = Person("Smith", height ?? -1, 2, height);
            Physics.Scene.Add(
                game.Add("Shield", smith, 0, height ?? 1.8f, 0.5f).gameObject.AddComponent<SphereCollider>());
            Physics.Scene.Last().radius = 1.2f;
            Cameras.Converse("Talk", new[] { game.player, smith }, 0);
            Expect(Cameras.Speak(smith, ShotSize.CloseUp), "someone whom only the game knows speaks");
            game.Frame(0);
            IsCloseUp(Cameras.Frame, smith.position.ToVec3(), height ?? 1.8, "someone with a collider");
            Vec3 view = Cameras.transform.forward.ToVec3(), line = smith.position.ToVec3();
            double angle = (Math.Atan2(view.x, view.z) - Math.Atan2(line.x, line.z)) * 180 / Math.PI;
            Near(Math.Abs(angle), 26, "the textbook's angle of a close-up, whatever the speaker carries");
            Expect(Cameras.Crosshair(20).collider != null, "the crosshair finds someone in a conversation");
            smith.position += new Vector3(0, 0, 0.6f);
            AllocatesNothing(() => Wait(0.5), "the component filming a conversation");
            IsCloseUp(Cameras.Frame, smith.position.ToVec3(), height ?? 1.8, "someone who has moved", 0.25);
            Physics.Scene.Clear();
            UnityEngine.Object.Destroy(smith.gameObject);
            Wait(0.1);
            Expect(Cameras.EndConversation(0.25) && !Cameras.EndConversation(), "a conversation ends once");
            Wait(0.5);
            SamePoint(game.Eye, before, "the component's camera after a conversation");
        }
    }

    void GivesTheCastsHeights() {
        Cameras.cast = new[] { Person("Guard", 0, 2, 2.4f) };
        game.player.gameObject.AddComponent<RailwrightActor>().height = 1.2f;
        Cameras.Converse("Talk", new[] { game.player, Cameras.cast[0] }, 0);
        foreach (Transform speaker in new[] { game.player, Cameras.cast[0] }) {
            Cameras.Speak(speaker, ShotSize.CloseUp);
            game.Frame(0);
            IsCloseUp(Cameras.Frame, speaker.position.ToVec3(), speaker == game.player ? 1.2 : 2.4, speaker.name);
        }
    }

    void RefusesBadParties() {
        Transform smith = Person("Smith", 0, 2), other = Person("Other", 40, 2, 1);
        Cameras.Converse("Talk", new[] { game.player, smith }, 0);
        Cameras.Speak(smith, ShotSize.CloseUp);
        game.Frame(0);
        Refuses<ArgumentException>(() => Cameras.Converse("Talk", new[] { game.player, other, other }), "different");
        Refuses<ArgumentException>(() => Cameras.Converse("Talk", new[] { game.player, null }), "null");
        Expect(!Cameras.Speak(other), "an outsider does not speak");
        game.Frame(0);
        Expect(!Cameras.Frame.cut, "a refused party does not cut");
        IsCloseUp(Cameras.Frame, smith.position.ToVec3(), 1.8, "a speaker after a refused party");
    }

    /// The script is the one in docs/engines/unity.md.
    void RunsTheRecipe() {
        Transform smith = Person("Smith", 0, 2);
        var script = smith.gameObject.AddComponent<Villager>();
        script.cameras = Cameras;
        script.Greet();
        script.Confide();
        Wait(0.5);
        IsCloseUp(Cameras.Frame, smith.position.ToVec3(), 1.8, "the manual's villager", 0.02);
        script.Leave();
        game.Frame(0);
        Expect(Cameras.Director.Live == "Follow", "the manual's conversation ends");
    }
}
