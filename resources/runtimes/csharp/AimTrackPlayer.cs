using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// What an aim track needs to know about its camera in one frame.
struct AimTrackInput {
    public BodyInput camera;
    public Vec3 eye, up;
    public Quat alongPath;
    public Framer framer;
    public Func<string, Vec3?> aimPointOf;

    /// Where a target is now.
    public Vec3 PointOf(AimTargetData target) {
        if (target.type == "ownSubject")
            return camera.AimPoint;
        return aimPointOf(target.subject) ?? target.target;
    }

    public Vec3 PointOf(Look look) => look.target ?? eye + look.rotation.Forward * look.distance;
}

/// Plays an aim track, which hands a camera's look from one target to the next.
sealed class AimTrackPlayer {
    const double NearestFocus = 0.01;

    sealed class Memory {
        public int index = -1;
        public LevelTurn turn;
        public Vec3 toTarget;
        public Quat? rotation;
    }

    /// For the latest three targets, which is enough for two turns that overlap.
    readonly Memory[] memories = { new Memory(), new Memory(), new Memory() };

    public void Restart() {
        foreach (Memory memory in memories)
            memory.index = -1;
    }

    /// Returns `look`, turned towards each target whose time has come.
    public Look Step(Look look, AimTrackInput input) {
        AimTargetData[] targets = input.camera.rig.targets;
        double time = input.camera.time;
        int first = 0, begun = 0;
        for (; begun < targets.Length && targets[begun].time <= time + SameInstant; begun++)
            first = WeightOf(targets[begun], time) == 1 && !targets[begun].focusOnly ? begun : first;
        for (int index = 0, turns = 0; index < begun; index++) {
            turns += targets[index].focusOnly ? 0 : 1;
            if (index < first)
                continue;
            double weight = WeightOf(targets[index], time);
            if (targets[index].focusOnly) {
                // A lens is sharp on a plane, so what counts for a target off its axis is the depth.
                double depth = Dot(input.PointOf(targets[index]) - input.eye, look.rotation.Forward);
                look.distance = Mix(look.distance, Math.Max(depth, NearestFocus), weight);
                continue;
            }
            Memory memory = MemoryOf(turns);
            Look next = LookAt(targets[index], memory, look.distance, input);
            if (weight < 1) {
                next.target = Lerp(input.PointOf(look), input.PointOf(next), weight);
                next.rotation = memory.turn.Between(look.rotation, next.rotation, weight).Rotation;
                next.distance = Mix(look.distance, next.distance, weight);
            }
            look = next;
        }
        return look;
    }

    static double WeightOf(AimTargetData target, double time) {
        return target.blend > 0 ? Eased((time - target.time) / target.blend) : 1;
    }

    Memory MemoryOf(int index) {
        Memory memory = memories[index % memories.Length];
        if (memory.index != index) {
            memory.index = index;
            memory.turn = new LevelTurn();
            memory.rotation = null;
        }
        return memory;
    }

    static Look LookAt(AimTargetData target, Memory memory, double distanceBefore, AimTrackInput input) {
        if (target.type == "path")
            return new Look { rotation = input.alongPath, distance = distanceBefore };
        Vec3 point = input.PointOf(target);
        Vec3 toTarget = Unit(point - input.eye, input.alongPath.Forward);
        if (memory.rotation.HasValue) {
            Quat last = memory.rotation.Value;
            Vec3 forward = input.framer.Advance(last.Forward, memory.toTarget, toTarget, input.camera.seconds);
            memory.rotation = last.KeepLooking(forward, input.up, input.camera.seconds);
        } else {
            memory.rotation = Quat.LookAlong(input.framer.OnPlace(toTarget), input.up);
        }
        memory.toTarget = toTarget;
        return new Look { rotation = memory.rotation.Value, target = point, distance = Distance(point, input.eye) };
    }
}

}
