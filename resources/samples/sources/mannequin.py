"""Writes the samples' jointed mannequin as a GLB file: python3 mannequin.py ../files/mannequin.glb"""

import json
import math
import struct
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from poses import CLIPS, JOINTS, Pose, Vector

WOOD, DARK, TEAL, RED = range(4)
COLOURS = [(0.72, 0.5, 0.28), (0.1, 0.06, 0.035), (0.03, 0.3, 0.36), (0.55, 0.07, 0.04)]
NAMES = list(JOINTS)

# A part is an ellipsoid that one joint carries: the joint, the centre's offset from it, the radii and the colour.
Part = tuple[str, Vector, Vector, int]


def limbs(side: str) -> list[Part]:
    return [
        (f"{side}Arm", (0, 0, 0), (0.052, 0.052, 0.052), WOOD),
        (f"{side}Arm", (0, -0.14, 0), (0.046, 0.15, 0.048), WOOD),
        (f"{side}Forearm", (0, 0, 0), (0.034, 0.034, 0.034), DARK),
        (f"{side}Forearm", (0, -0.125, 0), (0.038, 0.135, 0.04), WOOD),
        (f"{side}Forearm", (0, -0.31, 0), (0.022, 0.075, 0.044), WOOD),
        (f"{side}Thigh", (0, -0.2, 0), (0.075, 0.24, 0.08), WOOD),
        (f"{side}Shin", (0, 0, 0), (0.05, 0.05, 0.05), DARK),
        (f"{side}Shin", (0, -0.2, 0), (0.055, 0.225, 0.06), WOOD),
        (f"{side}Foot", (0, 0, 0), (0.036, 0.036, 0.036), DARK),
        (f"{side}Foot", (0, -0.04, 0.05), (0.048, 0.04, 0.125), WOOD),
    ]


# The hat and the scarf are objects of their own, so that two mannequins can be told apart by leaving one out.
OBJECTS: dict[str, list[Part]] = {
    "Body": [
        ("Hips", (0, 0.03, 0), (0.16, 0.115, 0.11), WOOD),
        ("Chest", (0, 0.02, 0), (0.1, 0.08, 0.08), DARK),
        ("Chest", (0, 0.21, 0), (0.178, 0.2, 0.115), WOOD),
        ("Head", (0, 0, 0), (0.04, 0.07, 0.04), DARK),
        ("Head", (0, 0.14, 0.005), (0.088, 0.12, 0.1), WOOD),
        ("Head", (0, 0.125, 0.1), (0.014, 0.026, 0.02), WOOD),
        ("Head", (0.034, 0.16, 0.091), (0.011, 0.013, 0.008), DARK),
        ("Head", (-0.034, 0.16, 0.091), (0.011, 0.013, 0.008), DARK),
        *limbs("Left"),
        *limbs("Right"),
    ],
    "Hat": [
        ("Head", (0, 0.215, 0), (0.15, 0.012, 0.16), TEAL),
        ("Head", (0, 0.23, 0), (0.083, 0.06, 0.093), TEAL),
    ],
    "Scarf": [
        ("Chest", (0, 0.395, 0.005), (0.095, 0.04, 0.09), RED),
        ("Chest", (0.045, 0.28, 0.105), (0.038, 0.13, 0.018), RED),
    ],
}


def rest_position(joint: str | None) -> Vector:
    if joint is None:
        return (0, 0, 0)
    parent, (x, y, z) = JOINTS[joint]
    above = rest_position(parent)
    return (above[0] + x, above[1] + y, above[2] + z)


def quaternion(pitch: float, yaw: float, roll: float) -> tuple[float, float, float, float]:
    """A rotation in degrees about Z, then X, then Y."""
    (sx, cx), (sy, cy), (sz, cz) = ((math.sin(math.radians(a) / 2), math.cos(math.radians(a) / 2))
                                    for a in (pitch, yaw, roll))
    return (sx * cy * cz + cx * sy * sz, cx * sy * cz - sx * cy * sz,
            cx * cy * sz - sx * sy * cz, cx * cy * cz + sx * sy * sz)


class Glb:
    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[dict[str, int]] = []
        self.accessors: list[dict[str, Any]] = []

    def accessor(self, rows: list[Any], code: str = "f") -> int:
        """Stores rows of numbers, as floats ("f"), bytes ("B") or 16-bit integers ("H")."""
        packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        stored = list(zip(*struct.iter_unpack(f"<{len(rows[0])}{code}", packed)))
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed + bytes(-len(packed) % 4)
        self.accessors.append({
            "bufferView": len(self.views) - 1, "count": len(rows),
            "componentType": {"f": 5126, "B": 5121, "H": 5123}[code],
            "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[len(rows[0])],
            "min": [min(column) for column in stored], "max": [max(column) for column in stored]})
        return len(self.accessors) - 1

    def primitive(self, parts: list[Part], colour: int) -> dict[str, Any]:
        rings, around = 10, 14
        positions: list[list[float]] = []
        normals, joints, indices = [], [], []
        for joint, offset, radii, _ in parts:
            first = len(positions)
            for ring in range(rings + 1):
                for step in range(around):
                    down, turn = math.pi * ring / rings, math.tau * step / around
                    way = (math.sin(down) * math.sin(turn), math.cos(down), math.sin(down) * math.cos(turn))
                    positions.append([p + o + w * r for p, o, w, r in zip(rest_position(joint), offset, way, radii)])
                    normal = [w / r for w, r in zip(way, radii)]
                    normals.append([n / math.hypot(*normal) for n in normal])
                    joints.append((NAMES.index(joint), 0, 0, 0))
                    a, b = (first + ring * around + column % around for column in (step, step + 1))
                    indices += [a, a + around, b + around] if ring < rings - 1 else []
                    indices += [a, b + around, b] if 0 < ring < rings else []
        return {"material": colour, "indices": self.accessor([(index,) for index in indices], "H"),
                "attributes": {"POSITION": self.accessor(positions), "NORMAL": self.accessor(normals),
                               "JOINTS_0": self.accessor(joints, "B"),
                               "WEIGHTS_0": self.accessor([(1, 0, 0, 0)] * len(joints))}}

    def animation(self, name: str, seconds: float, pose_at: Callable[[float], Pose]) -> dict[str, Any]:
        steps = 32
        poses = [pose_at(step / steps) for step in range(steps + 1)]
        times = self.accessor([(seconds * step / steps,) for step in range(steps + 1)])
        tracks: list[tuple[int, str, list[Any]]] = [(0, "translation", [pose.hips for pose in poses])]
        tracks += [(node, "rotation", [quaternion(*pose.angles.get(joint, (0, 0, 0))) for pose in poses])
                   for node, joint in enumerate(NAMES)]
        return {"name": name,
                "samplers": [{"input": times, "output": self.accessor(keys)} for _, _, keys in tracks],
                "channels": [{"sampler": index, "target": {"node": node, "path": path}}
                             for index, (node, path, _) in enumerate(tracks)]}

    def finish(self, document: dict[str, Any]) -> bytes:
        document |= {"accessors": self.accessors, "bufferViews": self.views,
                     "buffers": [{"byteLength": len(self.data)}]}
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.data), b"BIN")
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self.data)) + chunks + self.data


def mannequin() -> bytes:
    file = Glb()
    nodes: list[dict[str, Any]] = [{"name": name, "translation": offset} for name, (_, offset) in JOINTS.items()]
    for index, (parent, _) in enumerate(JOINTS.values()):
        if parent is not None:
            nodes[NAMES.index(parent)].setdefault("children", []).append(index)
    nodes += [{"name": name, "mesh": index, "skin": 0} for index, name in enumerate(OBJECTS)]
    unbind = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1) for x, y, z in map(rest_position, NAMES)]
    return file.finish({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, *range(len(NAMES), len(nodes))]}],
        "nodes": nodes,
        "skins": [{"joints": list(range(len(NAMES))), "inverseBindMatrices": file.accessor(unbind)}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [*colour, 1], "metallicFactor": 0,
                                                "roughnessFactor": 0.6}} for colour in COLOURS],
        "meshes": [{"primitives": [file.primitive([part for part in parts if part[3] == colour], colour)
                                   for colour in sorted({part[3] for part in parts})]} for parts in OBJECTS.values()],
        "animations": [file.animation(name, seconds, pose_at) for name, (seconds, pose_at) in CLIPS.items()]})


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(mannequin())
