"""Run inside Blender: cameras that it exports as FBX with its default settings must import as it plays them."""

import json
import math
import subprocess
import sys
import unittest
from pathlib import Path

import bpy
from mathutils import Quaternion, Vector

DATA = Path(sys.argv[-1]).resolve()
WORK = DATA / "blender"
CLI = DATA.parents[1] / "bin" / "railwright-cli"


def add(name, data, start, end, turn, parent=None):
    """Adds an object that eases from one place to another over 48 frames, while it turns by so many radians."""
    thing = bpy.data.objects.new(name, data)
    thing.parent = parent
    bpy.context.scene.collection.objects.link(thing)
    for frame, location, yaw in ((0, start, 0), (48, end, turn)):
        thing.location, thing.rotation_euler = location, (1.2, 0, yaw)
        thing.keyframe_insert("location", frame=frame)
        thing.keyframe_insert("rotation_euler", frame=frame)
    return thing


def ours(vector):
    return Vector((vector.x, vector.z, -vector.y))


class CamerasTest(unittest.TestCase):
    def test_default_fbx_export(self):
        bpy.ops.wm.read_factory_settings(use_empty=True)
        scene = bpy.context.scene
        crane = add("Crane", None, (0, 0, 0), (0, 5, 1), 0.7)
        cameras = [add("Wide", bpy.data.cameras.new("Wide"), (0, 0, 2), (8, 0, 2), 4),
                   add("Close", bpy.data.cameras.new("Close"), (1, 0, 0), (1, 3, 0), -1, crane)]
        for frame, millimetres in ((0, 24), (48, 70)):
            cameras[1].data.lens = millimetres
            cameras[1].data.keyframe_insert("lens", frame=frame)
        bpy.ops.export_scene.fbx(filepath=str(WORK / "cameras.fbx"))
        project, export = WORK / "cameras.railwright", WORK / "cameras.json"
        project.unlink(missing_ok=True)
        subprocess.run([CLI, "import", WORK / "cameras.fbx", "-o", project, "--tolerance", "0.001"], check=True)
        subprocess.run([CLI, "export", project, "-o", export], check=True)
        takes = {take["name"]: take["frames"] for take in json.loads(export.read_text())["takes"]}
        self.assertEqual(set(takes), {"Wide", "Close"})
        for camera in cameras:
            for frame in range(0, 49, 6):
                scene.frame_set(frame)
                found = takes[camera.name][frame * 60 // 24]
                forward = Quaternion([found["rotation"][part] for part in "wxyz"]) @ Vector((0, 0, -1))
                place = Vector(found["position"].values())
                self.assertLess((place - ours(camera.matrix_world.translation)).length, 0.005)
                self.assertLess((forward + ours(camera.matrix_world.col[2])).length, 0.005)
                self.assertAlmostEqual(found["fovHorizontal"], math.degrees(camera.data.angle_x), delta=0.2)


sys.exit(not unittest.main(argv=["cameras"], exit=False).result.wasSuccessful())
