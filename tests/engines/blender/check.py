"""Run inside Blender: its own importer and projection must show the level where the editor does."""

import json
import re
import runpy
import shutil
import sys
import unittest
from pathlib import Path

import bpy
import numpy
from bpy_extras.object_utils import world_to_camera_view
from mathutils import Vector

ROOT = Path(__file__).resolve().parents[3]
SCRIPT = ROOT / "resources/runtimes/blender/railwright_import.py"
DATA = Path(sys.argv[-1]).resolve()
WORK = DATA / "blender"
EXPORT_PATH = DATA / "export-blender.json"
EXPORT = json.loads(EXPORT_PATH.read_text())
PIXELS = json.loads((DATA / "pixels.json").read_text())

numpy.bool = bool  # Blender 3.4's glTF importer predates its removal.
import_take = runpy.run_path(str(SCRIPT))["import_take"]


class BlenderTest(unittest.TestCase):
    def setUp(self):
        bpy.ops.wm.read_factory_settings(use_empty=True)
        self.scene = bpy.context.scene
        self.scene.render.resolution_x = PIXELS["width"]
        self.scene.render.resolution_y = PIXELS["height"]
        bpy.ops.import_scene.gltf(filepath=str(ROOT / "tests/fixtures/tower.glb"))
        (tower,) = (each for each in self.scene.objects if each.type == "MESH")
        corners = numpy.array([tower.matrix_world @ vertex.co for vertex in tower.data.vertices])
        self.centre = Vector((corners.min(axis=0) + corners.max(axis=0)) / 2)

    def assert_pixels(self, route, cameras, samples):
        errors = []
        for sample in samples:
            self.scene.frame_set(sample["frame"])
            seen = world_to_camera_view(self.scene, cameras[sample["take"]], self.centre)
            pixel = Vector((seen.x * PIXELS["width"], (1 - seen.y) * PIXELS["height"]))
            errors.append((pixel - Vector((sample["pixel"]["x"], sample["pixel"]["y"]))).length)
        print(f"worst of {len(errors)} through {route}: {max(errors):.4f} px")
        self.assertTrue(all(error < 0.1 for error in errors))

    def test_json_takes_show_the_level_on_the_editors_pixels(self):
        cameras = {take["name"]: import_take(EXPORT_PATH, take["name"]) for take in EXPORT["takes"]}
        self.assert_pixels("JSON", cameras, PIXELS["samples"])

    def test_glb_takes_that_do_not_zoom_show_the_level_on_the_editors_pixels(self):
        self.scene.render.fps = PIXELS["fps"]
        bpy.ops.import_scene.gltf(filepath=str(DATA / "export.glb"))
        cameras = {}
        for camera in (each for each in self.scene.objects if each.type == "CAMERA"):
            # The importer plays only the first animation, and leaves the others in muted tracks.
            animation = camera.parent.animation_data
            (track,) = animation.nla_tracks
            animation.action = track.strips[0].action
            cameras[track.name] = camera
        self.assert_pixels("glTF", cameras, [sample for sample in PIXELS["samples"] if not sample["zooms"]])

    def test_nothing_blends_across_a_cut(self):
        take = next(take for take in EXPORT["takes"] if any(frame["cut"] for frame in take["frames"][1:]))
        camera = import_take(EXPORT_PATH, take["name"])
        before = next(number for number, frame in enumerate(take["frames"][1:]) if frame["cut"])
        self.scene.frame_set(before, subframe=0.5)
        held = Vector([take["frames"][before]["position"][axis] for axis in "xyz"])
        self.assertLess((camera.location - held).length, 1e-4)

    def test_the_recipe_sets_up_the_scene(self):
        take = next(take for take in EXPORT["takes"] if take["events"])
        shutil.copy(SCRIPT, WORK)
        shutil.copy(EXPORT_PATH, WORK / "export.json")
        bpy.ops.wm.save_as_mainfile(filepath=str(WORK / "level.blend"))
        recipe = re.search(r"```python\n(.*?)```", (ROOT / "docs/engines/blender.md").read_text(), re.DOTALL)[1]
        exec(recipe.replace('"Intro"', repr(take["name"])), {})
        self.assertEqual(self.scene.camera.name, take["name"])
        self.assertEqual(self.scene.render.fps, EXPORT["fps"])
        self.assertEqual(self.scene.frame_end, len(take["frames"]) - 1)
        self.assertCountEqual(self.scene.timeline_markers.keys(), [event["name"] for event in take["events"]])

    def test_it_runs_from_the_command_line(self):
        name = EXPORT["takes"][0]["name"]
        sys.argv = ["blender", "-P", str(SCRIPT), "--", str(EXPORT_PATH), name]
        runpy.run_path(str(SCRIPT), run_name="__main__")
        self.assertEqual(self.scene.camera.name, name)

    def test_it_refuses_what_it_cannot_import(self):
        path = WORK / "refused.json"
        for change, words in [({"format": "railwright"}, "not a Railwright export"), ({"version": 2}, "version 2"),
                              ({"engine": "unity"}, "Export it for blender"), ({}, 'No take is called "Nobody"')]:
            path.write_text(json.dumps({**EXPORT, "takes": [], **change}))
            with self.assertRaisesRegex(ValueError, words):
                import_take(path, "Nobody")
        self.assertEqual(len(bpy.data.cameras), 0)


WORK.mkdir(exist_ok=True)
if not unittest.TextTestRunner().run(unittest.defaultTestLoader.loadTestsFromTestCase(BlenderTest)).wasSuccessful():
    raise AssertionError("Blender's tests failed")
