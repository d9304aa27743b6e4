extends "suite.gd"
# The runtime against the reference player's answers, at the origin and then far from it.

const Balls = preload("balls.gd")

const POSITION_KEYS := [
	"position", "a", "low", "high", "target", "subjectPosition", "group", "centre",
	"atTime", "atDistance", "query", "nearest"
]

# A camera that is drawn in to within millimetres of its aim point has no exact aim in float32. Nearer than this many
# metres, its miss at the aim point is measured as the angle that it would make from this far away.
const NEAREST_AIM := 0.1
const AIM_HEIGHT := 1.5

var _worst := {}  # For each kind of sample: millimetres, degrees, and where each was.
var _unit := 1.0
var _up := Vector3.UP


func _initialize() -> void:
	for engine in ["godot", "gltf", "unity", "unreal"]:
		_measure(engine, 0.0)
		for kind in _worst:
			expect(_worst[kind].mm <= 0.1 and _worst[kind].degrees <= 0.01, "%s %s: %s" % [engine, kind, _worst[kind]])
	for metres in [1000.0, 10000.0]:
		_measure("godot", metres)
		for kind in _worst:
			# At 10 km a float32 step is as large as the collision skin, so a close call can go the other way.
			if kind == "colliding" and metres > 1000.0:
				continue
			var millionths := 3 if kind == "colliding" else 1
			var message := "%s: within %d millionths of %d m" % [kind, millionths, metres]
			expect(_worst[kind].mm <= millionths * metres / 1000.0, message)
	for sample in ["chase", "courtyard", "cutscene"]:
		expect(Export.new(read("export-sample-%s.json" % sample)).verify().size() == 0, sample + " verifies")
	_test_verify()
	_test_refusals()
	finish()


func _measure(engine: String, metres_out: float) -> void:
	var json: Dictionary = read("export-%s.json" % engine)
	var data: Dictionary = read("conformance-%s.json" % engine)
	if metres_out > 0.0:
		_shift([json, data], metres_out / sqrt(2.0), false)
	var shots := Export.new(json)
	var problems := shots.verify(engine)
	expect(problems.size() == 0, "%s verifies at %d m: %s" % [engine, metres_out, problems])
	_unit = json.space.unit
	_up = Maths.vector(json.space.y)
	_worst = {}
	_measure_takes(shots, data)
	_measure_rails(shots, data.railSamples)
	for run in data.runs:
		_measure_run(shots, run)
	var line := "%s at %d m:" % [engine, metres_out]
	for kind in _worst:
		line += " %s %.4f mm %.5f deg;" % [kind, _worst[kind].mm, _worst[kind].degrees]
	report(line)


func _measure_takes(shots: Export, data: Dictionary) -> void:
	for sample in data.takeSamples:
		var frame := shots.take(sample.take).frame_at(sample.time)
		_note_frame("takes", sample.take, frame, sample)
		expect(frame.cut == sample.cut, "%s cuts as it should at %f" % [sample.take, sample.time])
	for sample in data.eventSamples:
		var found := shots.take(sample.take).events_between(sample.from, sample.to)
		expect(_names(found) == _names(sample.events), "events of %s" % sample)


func _measure_rails(shots: Export, samples: Array) -> void:
	var rails := {}
	for sample in samples:
		if not rails.has(sample.rail):
			rails[sample.rail] = shots.rail(sample.rail)
		var rail = rails[sample.rail]
		var turned := Maths.angle_between(rail.direction_at_distance(sample.distance), Maths.vector(sample.direction))
		_note("rails", sample.rail, rail.position_at_time(sample.time), sample.atTime, 0.0)
		_note("rails", sample.rail, rail.position_at_distance(sample.distance), sample.atDistance, turned)
		var nearest: float = rail.nearest_distance(Maths.vector(sample.query))
		_note("rails", sample.rail, rail.position_at_distance(nearest), sample.nearest, 0.0)


func _measure_run(shots: Export, run: Dictionary) -> void:
	var live := shots.camera(run.camera)
	if run.balls.size() > 0:
		live.world = Balls.new(run.balls)
	expect(live.step(Vector3.ONE, Vector3.RIGHT, 1.0).time == 1.0, "a rig keeps its own clock")
	live.reset()
	for step in run.steps:
		var group := []
		for member in step.group:
			group.append(Maths.vector(member))
		var feet := Maths.vector(step.subjectPosition)
		var frame := live.step(feet, Maths.vector(step.subjectForward), step.seconds, group)
		var kind := "rigs" if live.world == null else "colliding"
		var to_aim_point := Maths.vector(step.position).distance_to(feet + _up * AIM_HEIGHT * _unit) / _unit
		_note_frame(kind, "%s at %f" % [run.camera, frame.time], frame, step, min(1.0, to_aim_point / NEAREST_AIM))


func _note_frame(kind: String, where: String, frame, expected: Dictionary, aim_weight := 1.0) -> void:
	var q: Dictionary = expected.rotation
	var turned := Maths.angle_apart(frame.rotation, Basis(Quat(q.x, q.y, q.z, q.w)))
	_note(kind, where, frame.position, expected.position, turned * aim_weight)
	_note(kind, where, frame.position, expected.position, abs(frame.fov_vertical - expected.fovVertical))


func _note(kind: String, where: String, got: Vector3, expected: Dictionary, degrees: float) -> void:
	var mm := Vector3(got.x - expected.x, got.y - expected.y, got.z - expected.z).length() * 1000.0 / _unit
	expect(not is_nan(mm + degrees), where + " is a number")
	if not _worst.has(kind):
		_worst[kind] = {"mm": 0.0, "degrees": 0.0}
	for measure in [["mm", mm], ["degrees", degrees]]:
		if measure[1] > _worst[kind][measure[0]]:
			_worst[kind][measure[0]] = measure[1]
			_worst[kind][measure[0] + " at"] = where


# Moves every position in some JSON along both X and Z.
func _shift(json, by: float, is_position: bool) -> void:
	if json is Array:
		for item in json:
			_shift(item, by, is_position)
	elif json is Dictionary and is_position and json.has("x"):
		json.x += by
		json.z += by
	elif json is Dictionary:
		for key in json:
			_shift(json[key], by, key in POSITION_KEYS)


func _names(events: Array) -> Array:
	var names := []
	for event in events:
		names.append(event.name)
	return names


func _test_verify() -> void:
	var json: Dictionary = read("export-godot.json")
	expect(Export.new(json).verify("threejs").size() == 0, "three.js shares Godot's space")
	expect("unreal" in str(Export.new(json).verify("unreal")), "verify reports a wrong engine")
	for list in ["rails", "takes", "cameras"]:
		json[list][0].probes[0].position.x += 0.002
	json.takes[0].probes[0].rotation = {"x": 0.5, "y": 0.5, "z": 0.5, "w": 0.5}
	expect(Export.new(json).verify("godot").size() == 4, "verify reports each tampered probe")


func _test_refusals() -> void:
	var json: Dictionary = read("export-godot.json")
	var shots := Export.new(json)
	expect(shots.take("?") == null and shots.rail("?") == null and shots.camera("?") == null, "unknown names fail")
	json.rails[0].tables.version = 2
	expect("tables" in Export.new(json).error, "newer tables are refused")
	json.version = 2
	expect("export is version 2" in Export.new(json).error, "a newer export is refused")
	json.format = "railwright"
	for wrong in [json, null, [], {}]:
		expect("not a Railwright export" in Export.new(wrong).error, "another format is refused")
