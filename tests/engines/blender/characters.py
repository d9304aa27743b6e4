"""Run inside Blender: a character that it exports as FBX must have each bone where Blender has it."""

import json
import subprocess
import sys
import unittest
from pathlib import Path

import bpy
import numpy
from mathutils import Quaternion, Vector

DATA = Path(sys.argv[-1]).resolve()
WORK = DATA / "blender"
CLI = DATA.parents[1] / "bin" / "railwright-cli"
MANNEQUIN = Path(__file__).resolve().parents[3] / "resources" / "samples" / "files" / "mannequin.glb"
numpy.bool = bool  # Blender 3.4's glTF importer predates its removal.


def aim_points(bone):
    """Where a camera finds the bone in each frame, while the subject plays the file's clip."""
    project = {"format": "railwright-project", "version": 1, "fps": 24,
               "subjects": [{"name": "Actor", "yaw": 180, "model": {"path": "actor.fbx"}, "aimBone": bone,
                             "clips": [{"name": "Scene", "time": 0, "blend": 0}]}],
               "cameras": [{"name": "Eye", "subject": "Actor", "body": {"type": "fixed", "position": [1, 1, 4]}}]}
    (WORK / "actor.railwright").write_text(json.dumps(project))
    subprocess.run([CLI, "export", WORK / "actor.railwright", "-o", WORK / "actor.json"], check=True)
    return [Vector(frame["position"].values())
            + Quaternion([frame["rotation"][part] for part in "wxyz"]) @ Vector((0, 0, -frame["focusDistance"]))
            for frame in json.loads((WORK / "actor.json").read_text())["takes"][0]["frames"]]


class CharactersTest(unittest.TestCase):
    def test_fbx_bones(self):
        bpy.ops.wm.read_factory_settings(use_empty=True)
        bpy.ops.import_scene.gltf(filepath=str(MANNEQUIN))
        scene = bpy.context.scene
        rig = next(thing for thing in scene.objects if thing.type == "ARMATURE")
        rig.animation_data.action = next(action for action in bpy.data.actions if action.name.startswith("Walk"))
        scene.frame_start, scene.frame_end = 0, 24
        bpy.ops.export_scene.fbx(filepath=str(WORK / "actor.fbx"), bake_anim_use_all_actions=False,
                                 bake_anim_use_nla_strips=False, bake_anim_simplify_factor=0)
        for bone in ("LeftFoot", "RightForearm", "Head"):
            ours = aim_points(bone)
            for frame in (0, 5, 13, 22):
                scene.frame_set(frame)
                x, y, z = rig.matrix_world @ rig.pose.bones[bone].head
                self.assertLess((ours[frame] - Vector((x, z, -y))).length, 0.001, f"{bone} in frame {frame}")


sys.exit(not unittest.main(argv=["characters"], exit=False).result.wasSuccessful())
