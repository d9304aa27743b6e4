"""The mannequin's skeleton and clips. It faces +Z, its left is +X, and its feet are at the origin."""

import math
from collections.abc import Callable
from dataclasses import dataclass

Vector = tuple[float, float, float]

LEG_BONE = 0.42  # The length of a thigh and of a shin.
ANKLE_HEIGHT = 0.08
SIDES = {"Left": 1, "Right": -1}

# Each joint's parent, and its offset from that parent at rest.
JOINTS: dict[str, tuple[str | None, Vector]] = {
    "Hips": (None, (0, ANKLE_HEIGHT + 2 * LEG_BONE, 0)),
    "Chest": ("Hips", (0, 0.14, 0)),
    "Head": ("Chest", (0, 0.43, 0)),
}
for name, sign in SIDES.items():
    JOINTS |= {
        f"{name}Arm": ("Chest", (0.195 * sign, 0.33, 0)),
        f"{name}Forearm": (f"{name}Arm", (0, -0.29, 0)),
        f"{name}Thigh": ("Hips", (0.088 * sign, 0, 0)),
        f"{name}Shin": (f"{name}Thigh", (0, -LEG_BONE, 0)),
        f"{name}Foot": (f"{name}Shin", (0, -LEG_BONE, 0)),
    }


@dataclass
class Pose:
    hips: Vector
    angles: dict[str, Vector]  # Degrees about X, Y and Z, by joint.

    def plant(self, side: str, ahead: float, lift: float) -> None:
        """Bends a leg so that its foot is level, `ahead` metres before the hips and `lift` above the ground."""
        drop = self.hips[1] - ANKLE_HEIGHT - lift
        swing = math.degrees(math.atan2(ahead, drop))
        bend = math.degrees(math.acos(min(math.hypot(ahead, drop) / (2 * LEG_BONE), 1)))
        self.angles |= {f"{side}Thigh": (-swing - bend, 0, 0), f"{side}Shin": (2 * bend, 0, 0),
                        f"{side}Foot": (swing - bend, 0, 0)}


def wave(cycles: float) -> float:
    return math.sin(math.tau * cycles)


def idle(phase: float) -> Pose:
    breath = wave(phase)
    pose = Pose((0, 0.912 + 0.003 * breath, 0), {"Chest": (-1.2 * breath, 0, 0), "Head": (breath, 2 * breath, 0)})
    for side, outwards in SIDES.items():
        pose.angles |= {f"{side}Arm": (2, 0, (6 + breath) * outwards), f"{side}Forearm": (-12, 0, 0)}
        pose.plant(side, 0.03 * outwards, 0)
    return pose


def gait(stride: float, stance: float, hips: float, lift: float, elbow: float) -> Callable[[float], Pose]:
    """A cycle that covers `stride` metres, in which each foot is on the ground for the share `stance`."""
    def pose_at(phase: float) -> Pose:
        bob = (0.02 if stance > 0.5 else -0.03) * wave(2 * phase - stance + 0.25)
        twist = 7 * wave(phase + 0.25)
        pose = Pose((0, hips + bob, 0), {"Chest": (elbow / 8, twist, 0), "Head": (-elbow / 10, -twist, 0)})
        for side, outwards in SIDES.items():
            own = (phase + (outwards < 0) / 2) % 1
            swing = max(own - stance, 0) / (1 - stance)
            pose.plant(side, stride * (stance / 2 - own + swing * swing * (3 - 2 * swing)), lift * wave(swing / 2))
            pose.angles |= {f"{side}Arm": (16 * stride * wave(own + 0.25), 0, 6 * outwards),
                            f"{side}Forearm": (-elbow, 0, 0)}
        return pose
    return pose_at


def talk(phase: float) -> Pose:
    pose = idle(phase)
    pose.angles |= {
        "Chest": (2 + 1.5 * wave(2 * phase), 4 * wave(phase), 0),
        "Head": (4 * wave(3 * phase), 5 * wave(phase + 0.3), 3 * wave(2 * phase)),
        "RightArm": (-14 - 6 * wave(2 * phase), -18 - 14 * wave(phase), -10),
        "RightForearm": (-72 - 16 * wave(3 * phase), 0, 0),
        "LeftForearm": (-35 - 18 * wave(phase + 0.5), 0, 0)}
    return pose


def nod(phase: float) -> Pose:
    pose = idle(phase)
    pose.angles["Head"] = (8 + 8 * wave(2 * phase - 0.25), 0, 0)
    return pose


def greet(phase: float) -> Pose:
    pose = idle(phase)
    pose.angles |= {"RightArm": (-15, 0, -70), "RightForearm": (0, 0, -90 + 20 * wave(3 * phase))}
    return pose


# Each clip's length in seconds, and its pose at each share of that length.
CLIPS: dict[str, tuple[float, Callable[[float], Pose]]] = {
    "Idle": (4, idle),
    "Walk": (1, gait(stride=1.2, stance=0.56, hips=0.865, lift=0.09, elbow=18)),
    "Run": (0.68, gait(stride=2.5, stance=0.3, hips=0.85, lift=0.28, elbow=80)),
    "Talk": (3, talk),
    "Nod": (1.2, nod),
    "Wave": (1.6, greet),
}
