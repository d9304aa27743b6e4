#!/usr/bin/env python3
"""Writes each package's example export, from the Keep sample. Usage: example-data.py RAILWRIGHT_CLI

An example keeps only the cutscene's frames, and carries its level as a list of boxes.
"""

import json
import subprocess
import sys
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
SAMPLE = RESOURCES / "samples/keep.railwright"
EXAMPLES = {"godot": "gdscript/example", "threejs": "javascript/example", "unity": "csharp/Samples~/Keep"}

for engine, folder in EXAMPLES.items():
    export = json.loads(subprocess.check_output([sys.argv[1], "export", SAMPLE, "--engine", engine, "--fps", "30"]))
    export["takes"] = [take for take in export["takes"] if take["name"] == "Offering"]
    export["boxes"] = []
    for prop in json.loads(SAMPLE.read_text())["props"]:
        x, y, z = prop["position"]
        position = {"x": x * export["space"]["x"]["x"], "y": y, "z": z}
        export["boxes"].append({"position": position, "size": dict(zip("xyz", prop["size"])), "colour": prop["colour"]})
    (RESOURCES / "runtimes" / folder / "keep.json").write_text(json.dumps(export, separators=(",", ":")) + "\n")
