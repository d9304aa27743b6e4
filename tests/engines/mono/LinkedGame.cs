using System;
using System.IO;
using System.Threading;
using Railwright;
using UnityEngine;

/// The game that tests/link/LinkedGameTest.cpp describes, made with the Unity component.
static class LinkedGame {
    public static int Run(string exportPath) {
        var rig = new GameObject("Camera").AddComponent<Camera>().gameObject.AddComponent<RailwrightCamera>();
        rig.GetComponent<Camera>().aspect = 16f / 9;
        rig.exportFile = new TextAsset(File.ReadAllText(exportPath));
        ComponentTest.Message(rig, "Awake")();
        rig.Follow("Chase", new GameObject("Player").transform);
        Take marker = rig.Export.Take("Marker");
        Time.deltaTime = 1f / 64;
        for (double time = 0; rig.subject.position.y <= 9; time += Time.deltaTime) {
            rig.subject.position =
                new Vec3(4 * Math.Sin(time), marker.FrameAt(0).position.y, 4 * Math.Cos(time)).ToUnity();
            rig.subject.forward = new Vec3(Math.Cos(time), 0, -Math.Sin(time)).ToUnity();
            ComponentTest.Message(rig, "LateUpdate")();
            Thread.Sleep(5);
        }
        ComponentTest.Message(rig, "OnDestroy")();
        return 0;
    }
}
