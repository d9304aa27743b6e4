using System;
using System.Linq;
using Railwright;
using static Checks;

/// Makes small exports for Unity. "Orbit" is level, 4 m behind the Hero's aim point at 1.5 m, with no collision. The
/// director "Game" shows it. "Tripod" stands still, and "Scene" is a take of 1 s.
sealed class OrbitStage {
    public static readonly Vec3 Origin = new Vec3(), Ahead = new Vec3(0, 0, 1), Right = new Vec3(1, 0, 0),
                                Up = new Vec3(0, 1, 0);

    readonly string json;

    public OrbitStage(string folder) {
        ExportData data = Conformance.Read<ExportData>(folder + "/compact-unity.json");
        data.cameras =
            new[] { "Orbit", "Tripod" }.Select(name => data.cameras.First(each => each.name == name)).ToArray();
        foreach (CameraData each in data.cameras) {
            each.probes = new Probe[0];
            each.curves = new CameraCurves();
            each.aim = new AimData { type = "subject", up = "world", screenX = 0.5, screenY = 0.5 };
            each.lens = new LensData { fov = 60, fovAxis = "vertical", near = 0.1, far = 100, widestFov = 170 };
            each.shake.preset = "none";
            each.collision = new CollisionData { mode = "off", radius = 0.2 };
            each.subject = "Hero";
            each.aimHeight = 1.5;
            each.height = 1.8;
        }
        data.cameras[0].body = new BodyData { type = "orbit", integrator = "exact", distance = 4, stiffness = 16 };
        data.cameras[1].body.position = new Vec3(0, 1.5, 20);
        data.rails = new RailData[0];
        data.subjects = new[] { Subject("Hero"), Subject("Guard") };
        data.directors =
            new[] { new DirectorData { name = "Game", subject = "Hero", camera = "Orbit", aimHeight = 1.5, blend = 1,
                                       zones = new ZoneData[0], transitions = new TransitionData[0] } };
        data.fps = 1;
        data.takes = new[] { new TakeData {
            name = "Scene",
            duration = 1,
            events = new[] { new TakeEvent { name = "Half", time = 0.5 }, new TakeEvent { name = "Last", time = 1 } },
            frames = new[] { Still(0), Still(1) },
            probes = new Probe[0],
        } };
        json = UnityEngine.JsonUtility.ToJson(data);
    }

    public static BindingData Ramp(string setting, string input, double from, double to, double low, double high) {
        double slope = (high - low) / (to - from);
        CurveKey[] curve = { new CurveKey { time = from, value = low, slope = slope },
                             new CurveKey { time = to, value = high, slope = slope } };
        return new BindingData { setting = setting, input = input, curve = curve };
    }

    public static void At(Vec3 actual, double x, double y, double z, string what) {
        Near(Vec3.Distance(actual, new Vec3(x, y, z)), 0, what);
    }

    /// `edit` is given the export and its orbit.
    public ExportData Data(Action<ExportData, CameraData> edit = null) {
        ExportData data = UnityEngine.JsonUtility.FromJson<ExportData>(json);
        edit?.Invoke(data, data.cameras[0]);
        return data;
    }

    public LiveCamera Camera(Action<ExportData, CameraData> edit = null) => Export.Load(Data(edit)).Camera("Orbit");
    public LiveDirector
    Director(Action<ExportData, CameraData> edit = null) => Export.Load(Data(edit)).Director("Game");

    static SubjectData Subject(string name) {
        return new SubjectData { name = name, forward = Ahead, height = 1.8, aimHeight = 1.5, moves = new MoveData[0] };
    }

    static Frame Still(double time) {
        return new Frame { time = time, position = Up * 9, rotation = new Quat(Origin, 1), fovVertical = 40,
                           fovHorizontal = 60 };
    }
}
