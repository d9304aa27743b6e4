extends "suite.gd"
# What an export refuses, what `verify` reports, and older exports.


func run() -> void:
	for sample in ["chase", "courtyard", "cutscene", "dialogue", "faults", "keep"]:
		expect(Export.new(read("export-sample-%s.json" % sample)).verify() == [], sample + " verifies")
	var first = JSON.parse_string(FileAccess.get_file_as_string("res://tests/version-1.json"))
	expect(Export.new(first).verify(first.engine) == [], "the first release's export verifies")
	_test_verify()
	_test_refusals()
	_test_missing_walk()


func _test_missing_walk() -> void:
	var json: Dictionary = read("export-godot.json")
	json.rails.erase(named(json.rails, "Walk"))
	var shots := Export.new(json)
	expect(shots.take("Scene") != null and not reported("Walk"), "a take plays without the rails of its cast")
	expect(shots.subject("Hero") != null and reported("Walk"), "a subject that lacks its rail is reported")


func _test_verify() -> void:
	var json: Dictionary = read("export-godot.json")
	expect(Export.new(json).verify("threejs") == [], "three.js shares Godot's space")
	expect("unreal" in str(Export.new(json).verify("unreal")), "verify reports a wrong engine")
	for list in ["rails", "takes", "cameras"]:
		json[list][0].probes[0].position.x += 0.002
	json.takes[0].probes[0].rotation = {"x": 0.5, "y": 0.5, "z": 0.5, "w": 0.5}
	expect(Export.new(json).verify().size() == 4, "verify reports each tampered probe")
	json.cameras[0].probes[0].guard = true
	expect(Export.new(json).verify().size() == 3, "verify skips an older export's guard")


func _test_refusals() -> void:
	var json: Dictionary = read("export-godot.json")
	var shots := Export.new(json)
	for kind in ["take", "rail", "subject", "camera", "director"]:
		expect(shots.call(kind, "?") == null and reported('no %s named "?"' % kind), "an unknown %s fails" % kind)
	shots.update(read("export-unreal.json"))
	expect(reported("space of unreal") and shots.verify() == [], "an update for another engine changes nothing")
	named(json.cameras, "Crane").needs = [{"name": "tilt"}]
	expect(shots.camera("Crane") == null and reported("tilt"), "a camera with an unknown feature is refused")
	named(json.cameras, "Follow").lens.erase("fov")
	expect(shots.camera("Follow") == null and reported("lens.fov"), "a camera that lacks a setting is refused")
	named(json.cameras, "Dolly").body.rail = "Gone"
	expect(shots.camera("Dolly") == null and reported("Gone"), "a camera that lacks its rail is refused")
	named(json.cameras, "Orbit").body.type = "hover"
	expect(shots.camera("Orbit") == null and reported("hover"), "a camera with an unknown body is refused")
	expect(shots.director("Level") == null and reported("hover"), "a director with such a camera is refused")
	expect("hover" in str(shots.verify()), "verify names an unknown body")
	json.rails[0].tables.version = 2
	expect("tables" in Export.new(json).error, "newer tables are refused")
	json.version = 3
	expect("export is version 3" in Export.new(json).error, "a newer export is refused")
	json.format = "railwright"
	for wrong in [json, null, [], {}]:
		expect("not a Railwright export" in Export.new(wrong).error, "another format is refused")
