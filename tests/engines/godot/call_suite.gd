extends "suite.gd"
# What the tests of the runtime's calls share. The export is Unreal's, so that every length has to be converted: Z is
# up, a subject that faces +X has a follow camera at -X, and a metre is 100.

const Balls = preload("balls.gd")

const FORWARD := Vector3.RIGHT
const UP := Vector3.BACK
const STEP := 1.0 / 60.0

var _json: Dictionary


# An export whose director has the one camera "Plain", with the `changes`. It is 5 m behind Hero and 2 m up.
func _export(changes := {}) -> Export:
	_json = read("export-unreal.json")
	_json.takes = [named(_json.takes, "Scene")]
	var camera := named(_json.cameras, "Tripod")
	camera.merge({"name": "Plain", "subject": "Hero", "height": 180.0, "aimHeight": 150.0, "remembers": true}, true)
	camera.body.merge({"type": "follow", "distance": 500.0, "height": 200.0}, true)
	camera.aim.merge({"type": "subject", "screenX": 0.5, "screenY": 0.5, "group": []}, true)
	camera.lens.merge({"fov": 10.0, "fovAxis": "vertical", "roll": 0.0, "widestFov": 170.0}, true)
	camera.shake.preset = "none"
	for key in changes:
		camera[key.get_slice(".", 0)][key.get_slice(".", 1)] = changes[key]
	var giant: Dictionary = named(_json.subjects, "Hero").duplicate()
	giant.merge({"name": "Giant", "height": 400.0, "aimHeight": 300.0, "position": {"x": 0, "y": 0, "z": 0}}, true)
	_json.subjects.append(giant)
	_json.directors[0].merge({"camera": "Plain", "zones": []}, true)
	return Export.new(_json)


func _step(runner):
	return runner.step(Vector3.ZERO, FORWARD, STEP)
