using System;
using Railwright;
using UnityEngine;

/// A scene with a player and a Railwright component, whose messages are sent in the order of Unity's player loop.
sealed class PlayerLoop<T>
    where T : RailwrightBehaviour, new() {
    public readonly T cameras;
    public readonly Transform player = new GameObject("Player").transform;
    /// The game's scripts. `interpolate` is what the engine does between the ticks and Update.
    public Action fixedUpdate, interpolate, update;
    readonly RailwrightFrameStart start;
    readonly Action beginTick, beginUpdate, lateUpdate;

    public PlayerLoop(ExportData data) {
        Physics.Scene.Clear();
        Debug.Logged.Clear();
        Time.timeAsDouble = Time.fixedTimeAsDouble = 0;
        cameras = new GameObject("Camera").AddComponent<Camera>().gameObject.AddComponent<T>();
        cameras.GetComponent<Camera>().aspect = 16f / 9;
        cameras.exportFile = new TextAsset(JsonUtility.ToJson(data));
        cameras.liveLink = false;
        ComponentTest.Message(cameras, "Awake")();
        start = cameras.GetComponent<RailwrightFrameStart>();
        ComponentTest.Message(start, "OnEnable")();
        beginTick = ComponentTest.Message(start, "FixedUpdate");
        beginUpdate = ComponentTest.Message(start, "Update");
        lateUpdate = ComponentTest.Message(cameras, "LateUpdate");
        (cameras as RailwrightCamera)?.Follow("Orbit", player);
        var director = cameras as RailwrightDirector;
        if (director != null)
            director.player = player;
    }

    public Vec3 Eye => cameras.transform.position.ToVec3();

    /// Adds an object under `parent`, which may be null, at a place in the world.
    public Transform Add(string name, Transform parent, float x, float y, float z) {
        Transform added = new GameObject(name).transform;
        added.position = new Vector3(x, y, z);
        if (parent != null)
            added.SetParent(parent);
        return added;
    }

    /// Runs a frame up to the point at which it is drawn. `seconds` are unscaled.
    public void Frame(float seconds) {
        Time.unscaledDeltaTime = seconds;
        Time.deltaTime = seconds * Time.timeScale;
        Time.timeAsDouble += Time.deltaTime;
        while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= Time.timeAsDouble) {
            Time.fixedTimeAsDouble += Time.fixedDeltaTime;
            beginTick();
            fixedUpdate?.Invoke();
            start.Coroutine.MoveNext();
        }
        interpolate?.Invoke();
        beginUpdate();
        update?.Invoke();
        lateUpdate();
    }
}
