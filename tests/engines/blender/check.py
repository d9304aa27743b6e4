"""Run inside Blender: its own importer and projection must show the level where the editor does."""

import json
import math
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
COMPACT_PATH = DATA / "compact-blender.json"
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

    def enable_add_on(self):
        bpy.ops.preferences.addon_install(filepath=str(SCRIPT), overwrite=True)
        bpy.ops.preferences.addon_enable(module="railwright_import")
        self.addCleanup(bpy.ops.preferences.addon_disable, module="railwright_import")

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

    def test_the_add_on_imports_every_take_and_shows_the_first_sequence(self):
        self.enable_add_on()
        with self.assertRaisesRegex(RuntimeError, "Export it for blender"):
            bpy.ops.import_scene.railwright(filepath=str(DATA / "export-unity.json"))
        self.assertEqual(bpy.ops.import_scene.railwright(filepath=str(EXPORT_PATH)), {"FINISHED"})
        self.assertEqual(self.scene.camera.name, "Greeting")
        self.assert_pixels("the add-on", self.scene.objects, PIXELS["samples"])
        drawn = [each.__name__ for each in bpy.types.TOPBAR_MT_file_import.draw._draw_funcs]
        self.assertIn("_add_to_menu", drawn)

    def test_focus_is_keyed(self):
        take = next(take for take in EXPORT["takes"] if take["frames"][-1]["fStop"] > 0)
        lens = import_take(EXPORT_PATH, take["name"]).data
        self.scene.frame_set(len(take["frames"]) - 1)
        self.assertTrue(lens.dof.use_dof)
        self.assertAlmostEqual(lens.dof.focus_distance, take["frames"][-1]["focusDistance"], places=4)
        self.assertAlmostEqual(lens.dof.aperture_fstop, take["frames"][-1]["fStop"], places=4)

    def test_the_lens_is_the_editors_on_the_cameras_own_sensor(self):
        # Flight's FOV is horizontal, so a picture of 16:9 is 20.25 mm high on its 36 mm of full frame.
        cameras = {camera["name"]: camera for camera in EXPORT["cameras"]}
        for path in (EXPORT_PATH, COMPACT_PATH):
            for name, height in (("Tripod", 24), ("Flight", 20.25)):
                lens = import_take(path, name).data
                self.assertAlmostEqual(lens.sensor_height, height, places=4)
                self.assertAlmostEqual(lens.lens, cameras[name]["lens"]["focalLength"], places=3)

    def test_the_sensor_changes_with_the_shot_and_the_view_does_not(self):
        take = next(take for take in EXPORT["takes"] if take["name"] == "Scene")
        changed = {**EXPORT, "takes": [{**take, "sensors": [{"time": 1, "height": 7.41}]}]}
        (WORK / "sensors.json").write_text(json.dumps(changed))
        lens = import_take(WORK / "sensors.json", "Scene").data
        for number, height in ((EXPORT["fps"] - 1, 24), (EXPORT["fps"], 7.41), (len(take["frames"]) - 1, 7.41)):
            self.scene.frame_set(number)
            self.assertAlmostEqual(lens.sensor_height, height, places=4)
            self.assertAlmostEqual(math.degrees(lens.angle_y), take["frames"][number]["fovVertical"], places=3)

    def test_compact_takes_play_as_ordinary_ones_do(self):
        self.enable_add_on()
        for path in (EXPORT_PATH, COMPACT_PATH):
            bpy.ops.import_scene.railwright(filepath=str(path))
        markers = [(marker.name, marker.frame) for marker in self.scene.timeline_markers]
        self.assertCountEqual(markers, 2 * list(set(markers)))
        mm, degrees = 0, 0
        for half in range(2 * max(len(take["frames"]) for take in EXPORT["takes"])):
            self.scene.frame_set(half // 2, subframe=half % 2 / 2)
            for take in EXPORT["takes"]:
                ordinary, compact = (self.scene.objects[take["name"] + suffix] for suffix in ("", ".001"))
                mm = max(mm, 1000 * (compact.location - ordinary.location).length)
                chord = (compact.rotation_quaternion.normalized() - ordinary.rotation_quaternion.normalized()).magnitude
                zoom = abs(compact.data.angle_y - ordinary.data.angle_y)
                degrees = max(degrees, math.degrees(max(2 * chord, zoom)))
        print(f"worst of the compact takes: {mm:.4f} mm, {degrees:.5f} degrees")
        self.assertLess(mm, 1)
        self.assertLess(degrees, 0.01)

    def test_a_damaged_channel_is_refused(self):
        export = json.loads(COMPACT_PATH.read_text())
        take = export["takes"][0]
        others = [channel for channel in take["channels"] if channel["name"] != "far"]
        for values in ("A!", "g", "ggggggggggggA", None):
            take["channels"] = others + ([{"name": "far", "scale": 1, "values": values}] if values else [])
            (WORK / "damaged.json").write_text(json.dumps(export))
            with self.assertRaisesRegex(ValueError, 'channel "far" of take .* is missing or damaged'):
                import_take(WORK / "damaged.json", take["name"])
        self.assertEqual(len(bpy.data.cameras), 0)

    def test_it_runs_from_the_command_line(self):
        name = EXPORT["takes"][0]["name"]
        sys.argv = ["blender", "-P", str(SCRIPT), "--", str(EXPORT_PATH), name]
        runpy.run_path(str(SCRIPT), run_name="__main__")
        self.assertEqual(self.scene.camera.name, name)

    def test_it_refuses_what_it_cannot_import(self):
        path = WORK / "refused.json"
        for change, words in [({"format": "railwright"}, "not a Railwright export"), ({"version": 3}, "version 3"),
                              ({"engine": "unity"}, "Export it for blender"), ({}, 'No take is called "Nobody"')]:
            path.write_text(json.dumps({**EXPORT, "takes": [], **change}))
            with self.assertRaisesRegex(ValueError, words):
                import_take(path, "Nobody")
        self.assertEqual(len(bpy.data.cameras), 0)


WORK.mkdir(exist_ok=True)
if not unittest.TextTestRunner().run(unittest.defaultTestLoader.loadTestsFromTestCase(BlenderTest)).wasSuccessful():
    raise AssertionError("Blender's tests failed")
