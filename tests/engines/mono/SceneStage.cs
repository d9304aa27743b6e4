using System;
using System.Linq;
using Railwright;
using UnityEngine;
using static Checks;

/// The conformance export for Unity, cut down to the director "Anywhere", its cameras and the take "Greeting".
static class SceneStage {
    public static readonly Vec3 Place = new Vec3(30, 2, -20);

    static string json;

    public static ExportData Read(string folder) {
        if (json == null) {
            ExportData data = Conformance.Read<ExportData>(folder + "/export-unity.json");
            data.takes = data.takes.Where(take => take.name == "Greeting").ToArray();
            data.directors = data.directors.Where(director => director.name == "Anywhere").ToArray();
            data.cameras = data.cameras.Where(camera => camera.name == "Follow" || camera.name == "Talk").ToArray();
            data.rails = new RailData[0];
            Array.ForEach(data.cameras, camera => camera.probes = new Probe[0]);
            json = JsonUtility.ToJson(data);
        }
        return JsonUtility.FromJson<ExportData>(json);
    }

    /// A quarter turn about the vertical.
    public static Vec3 Turned(Vec3 v) => new Vec3(v.z, v.y, -v.x);

    /// Where a point of a take goes when its anchor is put at Place, and turned.
    public static Vec3 Moved(Vec3 point, TakeData take) => Place + Turned(point - take.anchor.position);

    public static void SamePoint(Vec3 got, Vec3 wanted, string what) => Near(Vec3.Distance(got, wanted), 0, what);

    /// The eyes are a fourteenth of the height below the crown. A close-up has them on the upper third, and a tenth of
    /// the width off the middle.
    public static void IsCloseUp(Frame frame, Vec3 feet, double height, string of, double most = 0.01) {
        var back = new Quat(new Vec3(frame.rotation.x, frame.rotation.y, frame.rotation.z), -frame.rotation.w);
        Vec3 seen = back * (feet + new Vec3(0, height * 13 / 14, 0) - frame.position);
        double across = Math.Abs(seen.x) / seen.z / Math.Tan(frame.fovHorizontal * Math.PI / 360);
        double up = seen.y / seen.z / Math.Tan(frame.fovVertical * Math.PI / 360);
        Within(most, Math.Abs(across - 0.2) + Math.Abs(up - 1.0 / 3), "place in a close-up", of);
    }
}
