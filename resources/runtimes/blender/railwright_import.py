"""Turns a take of a Railwright JSON export for Blender into a keyed camera.

Call `import_take`, or run: blender level.blend -P railwright_import.py -- EXPORT TAKE
"""

import json
import math
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bpy

VERSION = 1
SENSOR_HEIGHT_MM = 24.0

Json = dict[str, Any]


def import_take(path: str | Path, name: str) -> bpy.types.Object:
    """Adds the take's camera to the scene, with time 0 on frame 0, and makes it the scene's camera.

    The scene gets the take's frame rate, range and aspect, and its events as markers.
    Raises ValueError, having changed nothing, if the file is not an export for Blender that has this take.
    """
    export = _read_export(Path(path))
    takes = {take["name"]: take for take in export["takes"]}
    if name not in takes:
        raise ValueError(f'No take is called "{name}" among {list(takes)}.')
    camera = _keyed_camera(name, takes[name]["frames"])
    scene = bpy.context.scene
    scene.collection.objects.link(camera)
    scene.camera = camera
    _fit_scene(scene, export, takes[name])
    return camera


def _read_export(path: Path) -> Json:
    export = json.loads(path.read_text(encoding="utf-8-sig"))
    if not isinstance(export, dict) or export.get("format") != "railwright-export":
        raise ValueError(f"{path.name} is not a Railwright export.")
    if export["version"] > VERSION:
        raise ValueError(f"{path.name} is version {export['version']}, newer than this script's {VERSION}. Update it.")
    if export["engine"] != "blender":
        raise ValueError(f"{path.name} is for {export['engine']}. Export it for blender.")
    return export


def _keyed_camera(name: str, frames: Sequence[Json]) -> bpy.types.Object:
    lens = bpy.data.cameras.new(name)
    lens.sensor_fit = "VERTICAL"
    lens.sensor_height = SENSOR_HEIGHT_MM
    camera = bpy.data.objects.new(name, lens)
    camera.rotation_mode = "QUATERNION"

    # A key is held where the next is a cut or a jump, so that motion blur never smears across one.
    blends = ["CONSTANT" if frame["cut"] or frame["jump"] else "LINEAR" for frame in frames[1:]] + ["CONSTANT"]
    for index, axis in enumerate("xyz"):
        _key(camera, "location", [frame["position"][axis] for frame in frames], blends, index)
    for index, axis in enumerate("wxyz"):
        _key(camera, "rotation_quaternion", [frame["rotation"][axis] for frame in frames], blends, index)
    _key(lens, "lens", [_focal_length(frame["fovVertical"]) for frame in frames], blends)
    _key(lens, "clip_start", [frame["near"] for frame in frames], blends)
    _key(lens, "clip_end", [frame["far"] for frame in frames], blends)
    return camera


def _focal_length(fov_vertical: float) -> float:
    return SENSOR_HEIGHT_MM / 2 / math.tan(math.radians(fov_vertical) / 2)


def _key(owner: bpy.types.ID, data_path: str, values: Sequence[float], blends: Sequence[str], index: int = 0) -> None:
    animation = owner.animation_data or owner.animation_data_create()
    if animation.action is None:
        animation.action = bpy.data.actions.new(owner.name)
    curve = animation.action.fcurves.new(data_path, index=index)
    curve.keyframe_points.add(len(values))
    for number, point in enumerate(curve.keyframe_points):
        point.co = (number, values[number])
        point.interpolation = blends[number]
    curve.update()


def _fit_scene(scene: bpy.types.Scene, export: Json, take: Json) -> None:
    render = scene.render
    render.fps = math.ceil(export["fps"])
    render.fps_base = render.fps / export["fps"]
    render.resolution_x = round(render.resolution_y * export["aspect"])
    scene.frame_start = 0
    scene.frame_end = len(take["frames"]) - 1
    for event in take["events"]:
        scene.timeline_markers.new(event["name"], frame=round(event["time"] * export["fps"]))
    scene.frame_set(0)


if __name__ == "__main__":
    if sys.argv[-3:-2] != ["--"]:
        raise ValueError(__doc__)
    import_take(*sys.argv[-2:])
