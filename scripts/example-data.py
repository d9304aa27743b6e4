#!/usr/bin/env python3
"""Writes each package's example export, from the Keep sample. Usage: example-data.py RAILWRIGHT_CLI

An example keeps only the sequences' frames. It carries its level as a list of boxes, and where its chests are.
"""

import json
import math
import subprocess
import sys
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
SAMPLE = RESOURCES / "samples/keep.railwright"
EXAMPLES = {"godot": "gdscript/example", "threejs": "javascript/example", "unity": "csharp/Samples~/Keep"}

for engine, folder in EXAMPLES.items():
    export = json.loads(subprocess.check_output([sys.argv[1], "export", SAMPLE, "--engine", engine, "--fps", "30"]))
    export["takes"] = [take for take in export["takes"] if take["name"] in ("Offering", "Open chest")]
    export["boxes"] = []
    project = json.loads(SAMPLE.read_text())
    mirror = export["space"]["x"]["x"]
    for prop in project["props"]:
        x, y, z = prop["position"]
        position = {"x": x * mirror, "y": y, "z": z}
        export["boxes"].append({"position": position, "size": dict(zip("xyz", prop["size"])), "colour": prop["colour"]})
    export["chests"] = []
    for place in project["libraries"][0]["places"]:
        x, y, z = place["position"]
        yaw = math.radians(place["yaw"])
        forward = {"x": round(-math.sin(yaw) * mirror, 6), "y": 0, "z": round(-math.cos(yaw), 6)}
        export["chests"].append({"position": {"x": x * mirror, "y": y, "z": z}, "forward": forward})
    (RESOURCES / "runtimes" / folder / "keep.json").write_text(json.dumps(export, separators=(",", ":")) + "\n")
