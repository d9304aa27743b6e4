"""Run inside Blender: however it exports an awkward level, Railwright must find each surface where Blender has it."""

import json
import subprocess
import sys
import unittest
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

DATA = Path(sys.argv[-1]).resolve()
WORK = DATA / "blender" / "уровень 関"
CLI = DATA.parents[1] / "bin" / "railwright-cli"

numpy.bool = bool  # Blender 3.4's glTF exporter predates its removal.


def add(name, mesh, location, rotation=(0, 0, 0), scale=(1, 1, 1), parent=None):
    thing = bpy.data.objects.new(name, mesh)
    thing.location, thing.rotation_euler, thing.scale, thing.parent = location, rotation, scale, parent
    bpy.context.scene.collection.objects.link(thing)
    return thing


def mesh_of(name, vertices, edges=(), faces=()):
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(vertices, edges, faces)
    return mesh


def build(unit):
    """Makes the level, with `unit` metres in one of Blender's. Gives the middle of each of its solids."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.unit_settings.scale_length = unit
    # Off its own origin and uneven, so that a mirror or a swap of axes shows. One of its faces has no area.
    corners = [(x, y, z) for x in (0.5, 1.5) for y in (0.25, 2) for z in (0, 3)]
    sides = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3), (0, 1, 8)]
    block = mesh_of("Block", corners + [(0.5, 0.25, 1)], faces=sides)
    block.uv_layers.new()
    material = bpy.data.materials.new("Lost")
    material.use_nodes = True
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.new("gone", 4, 4)
    texture.image.source, texture.image.filepath = "FILE", "//textures/gone.png"
    material.node_tree.links.new(texture.outputs[0], material.node_tree.nodes["Principled BSDF"].inputs[0])
    block.materials.append(material)

    root = add("Root", None, (0, 0, 0), scale=(1 / unit,) * 3)
    outer = add("Outer", None, (0, 30, 2), (0, 0, 0.5), (2, 2, 2), root)
    inner = add("Inner", None, (3, 0, 0), (0.3, 0, 0), parent=outer)
    solids = [
        add("Plain", block, (0, 0, 0), parent=root),
        add("Instance", block, (15, 0, 1), (0, 0.4, 1), (1, 2, 0.5), root),
        add("Mirrored", block, (-15, 0, 0), scale=(-1, 1, 1), parent=root),
        add("Башня", block, (1, 1, 0), (0, 0, 2), parent=inner),
    ]
    add("Wire", mesh_of("Wire", [(-40, 1, 1), (40, 1, 1), (0, 0, 9)], edges=[(0, 1)]), (0, 0, 0), parent=root)
    bpy.context.view_layer.update()
    return [solid.matrix_world @ Vector((1, 1.125, 1.5)) for solid in solids]


def cli(*arguments):
    return subprocess.run([CLI, *arguments], capture_output=True, encoding="utf-8", check=False)


class LevelsTest(unittest.TestCase):
    def check(self, export, name, unit=1, level=None, **options):
        WORK.mkdir(parents=True, exist_ok=True)
        middles = build(unit)
        export(filepath=str(WORK / name), **options)

        def ours(place):
            return [place.x * unit, place.z * unit, -place.y * unit]

        for middle in middles:
            for way in (Vector((5, 0.5, 0.5)), Vector((0.5, -5, 0.5)), Vector((0.5, 0.5, 6))):
                eye = middle + way / unit
                found, place, *_ = bpy.context.scene.ray_cast(bpy.context.view_layer.depsgraph, eye, -way.normalized())
                self.assertTrue(found)
                camera = {"name": "Eye", "body": {"type": "fixed", "position": ours(eye)},
                          "aim": {"type": "point", "target": ours(middle)}}
                project = {"format": "railwright-project", "version": 1, "cameras": [camera],
                           "levels": [{"path": name, **(level or {})}]}
                (WORK / "level.railwright").write_text(json.dumps(project))
                result = cli("pick", WORK / "level.railwright", "--camera", "Eye", "--size", "2x2", "--pixel", "1,1")
                self.assertEqual(result.returncode, 0, result.stderr)
                hit = json.loads(result.stdout)["hits"][0]
                self.assertLess((Vector(hit["position"].values()) - Vector(ours(place))).length, 0.001)
        self.assertIn("Башня", hit["object"])

    def test_gltf(self):
        loose = {"use_mesh_edges": True, "use_mesh_vertices": True}
        self.check(bpy.ops.export_scene.gltf, "level.glb", **loose)
        self.check(bpy.ops.export_scene.gltf, "level.gltf", export_format="GLTF_SEPARATE", **loose)
        self.check(bpy.ops.export_scene.gltf, "z-up.glb", level={"up": "z"}, export_yup=False)
        # Blender's exporter takes no notice of the scene's unit.
        self.check(bpy.ops.export_scene.gltf, "centimetres.glb", 0.01, {"scale": 0.01})

    def test_fbx(self):
        self.check(bpy.ops.export_scene.fbx, "level.fbx", use_mesh_edges=True)
        self.check(bpy.ops.export_scene.fbx, "z-up.fbx", axis_forward="Y", axis_up="Z")
        self.check(bpy.ops.export_scene.fbx, "x-forward.fbx", axis_forward="X", axis_up="Z")
        for scaling in ("FBX_SCALE_NONE", "FBX_SCALE_UNITS", "FBX_SCALE_ALL"):
            self.check(bpy.ops.export_scene.fbx, f"{scaling}.fbx", 0.01, apply_scale_options=scaling)

    def test_obj(self):
        self.check(bpy.ops.wm.obj_export, "level.obj")
        self.check(bpy.ops.wm.obj_export, "z-up.obj", 0.01, {"up": "z", "scale": 0.01}, forward_axis="Y", up_axis="Z")


sys.exit(not unittest.main(argv=["levels"], exit=False).result.wasSuccessful())
