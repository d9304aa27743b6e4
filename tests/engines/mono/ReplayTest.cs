using System;
using System.IO;
using System.Linq;
using Railwright;
using static Checks;

/// Gives the runtime the inputs that the editor baked from, and expects the editor's frames.
public static class ReplayTest {
    public class Replay {
        public Recording[] runs;
    }

    public class Recording {
        public string director;
        public NamedData[] states;
        public Step[] steps;
    }

    public class Step {
        public double seconds, fovVertical, focusDistance, fStop;
        public Conformance.Input look;
        public Actor[] cast;
        public Answer[] contacts;
        public Vec3 position;
        public Quat rotation;
        public bool cut, jump;
    }

    public class Actor {
        public string name;
        public Vec3 position, forward, up, aim;
        public double height;
        public bool teleported, aimsAtBone;
    }

    public class Answer {
        public string query;
        public Vec3 from, to, normal;
        public double radius, distance;
    }

    /// Answers a query with the editor's contact for the same query, if it had one within 1 mm.
    sealed class RecordedWorld : World {
        public Answer[] contacts;
        public double unit;

        public override Contact? Sweep(Vec3 from, Vec3 to, double radius) => Find("sweep", from, to, radius);
        public override Contact? Nearest(Vec3 point, double reach) => Find("nearest", point, point, reach);
        public override bool Encloses(Vec3 point, double reach) => Find("encloses", point, point, reach).HasValue;

        Contact? Find(string query, Vec3 from, Vec3 to, double radius) {
            Contact? nearest = null;
            double least = 0.001 * unit;
            foreach (Answer each in contacts) {
                double apart = Math.Max(Vec3.Distance(each.from, from), Vec3.Distance(each.to, to));
                apart = Math.Max(apart, Math.Abs(each.radius - radius));
                if (each.query != query || apart > least)
                    continue;
                nearest = new Contact(each.distance, each.normal);
                least = apart;
            }
            return nearest;
        }
    }

    public static void Run(string folder) {
        string[] paths = Directory.GetFiles(folder + "/replays", "*.replay.json");
        Expect(paths.Any(), "there are replays");
        foreach (string path in paths) {
            Export export = Export.Load(Conformance.Read<ExportData>(path.Replace(".replay.json", ".export.json")));
            foreach (Recording run in Conformance.Read<Replay>(path).runs)
                Play(export, run, $"{run.director} in {Path.GetFileName(path)}");
        }
    }

    static void Play(Export export, Recording run, string where) {
        var world = new RecordedWorld { unit = export.Data.space.unit };
        LiveDirector director = export.Director(run.director);
        director.World = world;
        foreach (NamedData state in run.states)
            director.SetState(state.name);
        foreach (Step step in run.steps) {
            world.contacts = step.contacts;
            foreach (Actor actor in step.cast) {
                director.PlaceSubject(actor.name, actor.position, actor.forward, actor.height);
                if (actor.aimsAtBone)
                    director.PlaceAim(actor.name, actor.aim);
                if (actor.teleported)
                    director.TeleportSubject(actor.name);
            }
            director.Up = step.cast[0].up;
            director.Look(step.look.yaw, step.look.pitch);
            Frame frame = director.Step(step.cast[0].position, step.cast[0].forward, step.seconds);
            Within(0.1, Vec3.Distance(frame.position, step.position) / world.unit * 1000, "replay position, mm", where);
            Within(0.01, Quat.AngleApart(frame.rotation, step.rotation), "replay rotation, degrees", where);
            Within(0.01, frame.fovVertical - step.fovVertical, "replay FOV, degrees", where);
            Within(0.1, (frame.focusDistance - step.focusDistance) / world.unit * 1000, "replay focus, mm", where);
            Within(1e-4, 1 / (frame.fStop + 1) - 1 / (step.fStop + 1), "replay aperture", where);
            Expect(frame.cut == step.cut && frame.jump == step.jump, "cuts and jumps match for " + where);
        }
    }
}
