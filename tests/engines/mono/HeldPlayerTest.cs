using System;
using System.Collections.Concurrent;
using System.Reflection;
using System.Threading;
using Railwright;
using UnityEngine;
using static Checks;
using static OrbitStage;

/// A finding that the editor replays over the live link, in a game that keeps moving its player on physics ticks.
sealed class HeldPlayerTest<T>
    where T : RailwrightBehaviour, new() {
    const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Instance;

    readonly OrbitStage stage;
    PlayerLoop<T> game;
    ConcurrentQueue<LinkMessage> inbox;
    string subject;

    public HeldPlayerTest(OrbitStage stage) { this.stage = stage; }

    public void Run() {
        HoldsACharacterController();
        HoldsARigidbodyAboveThePlayer();
    }

    static string Whose(string what) => $"{what} under {typeof(T).Name}";

    /// The link is closed before the game starts, so that only the test puts messages in its inbox.
    void Start() {
        game = new PlayerLoop<T>(stage.Data());
        subject = Array.Find(game.cameras.Export.Data.cameras, camera => camera.name == "Orbit").subject;
        Environment.SetEnvironmentVariable("RAILWRIGHT_LINK_FILE", "no-editor");
        var link = new LiveLink(game.cameras.Export, JsonUtility.FromJson<LinkMessage>, JsonUtility.ToJson);
        link.Dispose();
        Thread.Sleep(100);
        typeof(RailwrightBehaviour).GetField("link", Hidden).SetValue(game.cameras, link);
        inbox = (ConcurrentQueue<LinkMessage>)typeof(LiveLink).GetField("inbox", Hidden).GetValue(link);
        game.cameras.liveLink = true;
        game.Frame(0);
    }

    void Send(string json) { inbox.Enqueue(JsonUtility.FromJson<LinkMessage>(json.Replace('\'', '"'))); }

    void Replay(string whom, int x) {
        Send("{'type': 'show', 'name': 'Finding', 'frame': {'position': {'x': 7, 'y': 8, 'z': 9}}, 'player': {" +
             $"'subject': '{whom}', 'position': {{'x': {x}, 'y': 2, 'z': 3}}, 'forward': {{'x': 1}}}}}}");
    }

    void HoldsACharacterController() {
        Start();
        Transform model = game.Add("Model", game.player, 0, 0, 0);
        model.gameObject.AddComponent<Renderer>();
        Replay("Nobody", 1);
        game.Frame(0);
        At(game.player.position.ToVec3(), 0, 0, 0, Whose("a replay of another subject"));

        // A controller moves on from where the physics last saw it.
        Vector3 inPhysics = Vector3.zero;
        game.player.gameObject.AddComponent<CharacterController>();
        Physics.Synced = () => inPhysics = game.player.position;
        game.fixedUpdate = () => game.player.position = inPhysics += new Vector3(0, -0.1f, 0.1f);
        for (int x = 0; x < 5; x++) {
            Replay(subject, x);
            game.Frame(x == 0 ? 0 : 0.027f);
            At(model.position.ToVec3(), x, 2, 3, Whose("a replayed player's model"));
            At(game.player.forward.ToVec3(), 1, 0, 0, Whose("a replayed player's facing"));
        }
        At(game.Eye, 7, 8, 9, Whose("a replay's camera"));
        Send("{'type': 'show', 'name': ''}");
        game.Frame(0);
        At(inPhysics.ToVec3(), 0, 0, 0, Whose("a controller after a replay"));
        At(game.player.forward.ToVec3(), 0, 0, 1, Whose("the facing after a replay"));
        game.Frame(0);
        Expect(game.cameras.Frame.cut, Whose("a cut after a replay"));
        At(game.Eye, 0, 1.5, -4, Whose("the camera after a replay"));
        Physics.Synced = null;
        ComponentTest.Message(game.cameras, "OnDestroy")();
    }

    void HoldsARigidbodyAboveThePlayer() {
        Start();
        var body = game.Add("Body", null, 0, 1, 0).gameObject.AddComponent<Rigidbody>();
        game.player.SetParent(body.transform);
        body.velocity = new Vector3(4, 5, 6);
        body.angularVelocity = Vector3.up;
        body.interpolation = RigidbodyInterpolation.Interpolate;
        for (int x = 0; x < 2; x++) {
            Replay(subject, x);
            game.Frame(0.02f);
        }
        At(body.transform.position.ToVec3(), 1, 3, 3, Whose("a replayed body"));
        Expect(body.velocity == Vector3.zero && body.interpolation == RigidbodyInterpolation.None,
               Whose("a replayed body is still, and is drawn where it is"));
        ComponentTest.Message(game.cameras, "OnDisable")();
        At(body.transform.position.ToVec3(), 0, 1, 0, Whose("a body after its camera is disabled"));
        At((body.velocity + body.angularVelocity).ToVec3(), 4, 6, 6, Whose("the velocities after a replay"));
        Expect(body.interpolation == RigidbodyInterpolation.Interpolate, Whose("interpolation after a replay"));
        ComponentTest.Message(game.cameras, "OnDestroy")();
    }
}
