using System.Linq;
using Railwright;
using static Checks;

/// Opens the export that the first release wrote, which lacks every key that was added later.
static class StoredExportTest {
    public static void Run(string fixtures) {
        Export export = Export.Load(Conformance.Read<ExportData>(fixtures + "/version-1.json"));
        Expect(!export.Verify("godot").Any(), "the first release's export verifies");
        CameraData camera = export.Data.cameras[0];
        var wrong = new Probe { position = new Vec3(1000, 0, 0), guard = true };
        camera.probes = camera.probes.Append(wrong).ToArray();
        Expect(!export.Verify("godot").Any(), "a guard probe is skipped");
        wrong.guard = false;
        Expect(export.Verify("godot").Count == 1, "the same probe counts if it is no guard");
    }
}
