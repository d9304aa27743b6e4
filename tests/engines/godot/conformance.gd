# The runtime against the reference player's answers, at the origin and then far from it. It runs in both Godots.

const Balls = preload("balls.gd")
const Body = preload("railwright/body.gd")
const Compact = preload("compact.gd")
const Export = preload("railwright/export.gd")
const Maths = preload("railwright/maths.gd")
const Rig = preload("railwright/rig.gd")
const Space = preload("railwright/space.gd")

const POSITION_KEYS := [
	"position", "a", "low", "high", "target", "subjectPosition", "group", "centre",
	"atTime", "atDistance", "query", "nearest", "corners"
]

# A camera that is drawn in to within millimetres of its aim point has no exact aim in float32. Nearer than this many
# metres, its miss at the aim point is measured as the angle that it would make from this far away.
const NEAREST_AIM := 0.1
const AIM_HEIGHT := 1.5

var _worst := {}  # For each kind of sample: millimetres, degrees, and where each was.
var _suite
var _unit := 1.0
var _up := Vector3.UP


func run_in(suite) -> void:
	_suite = suite
	for engine in ["godot", "gltf", "unity", "unreal"]:
		_measure(engine, 0.0)
		for kind in _worst:
			_suite.expect(_worst[kind].mm <= 0.1 and _worst[kind].degrees <= 0.01, "%s %s: %s" % [engine, kind, _worst[kind]])
	for metres in [1000.0, 10000.0]:
		_measure("godot", metres)
		for kind in _worst:
			# At 10 km a float32 step is as large as the collision skin, so a close call can go the other way.
			if kind == "colliding" and metres > 1000.0:
				continue
			# A cramped camera swings in steps of half a degree, and at 1 km rounding can choose the next step.
			var millionths := 50 if kind == "colliding" else 1
			var message := "%s: within %d millionths of %d m" % [kind, millionths, metres]
			_suite.expect(_worst[kind].mm <= millionths * metres / 1000.0, message)
	for sample in ["chase", "courtyard", "cutscene"]:
		_suite.expect(Export.new(_suite.read("export-sample-%s.json" % sample)).verify().size() == 0, sample + " verifies")
	_test_verify()
	_test_refusals()
	_test_released_calls()
	Compact.new().run_in(suite)


func _measure(engine: String, metres_out: float) -> void:
	var json: Dictionary = _suite.read("export-%s.json" % engine)
	var data: Dictionary = _suite.read("conformance-%s.json" % engine)
	if metres_out > 0.0:
		_shift([json, data], metres_out / sqrt(2.0), false)
	var shots := Export.new(json)
	var problems := shots.verify(engine)
	_suite.expect(problems.size() == 0, "%s verifies at %d m: %s" % [engine, metres_out, problems])
	_unit = json.space.unit
	_up = Maths.vector(json.space.y)
	_worst = {}
	_measure_takes(shots, data)
	_measure_rails(shots, data.railSamples)
	for run in data.runs:
		_measure_run(shots, run)
	for run in data.directorRuns:
		_measure_director(shots, run, json)
	for sample in data.subjectSamples:
		var place := shots.subject(sample.subject).place_at(sample.time)
		var turned := Maths.angle_between(place.forward, Maths.vector(sample.direction))
		_note("cast", sample.subject, place.position, sample.position, turned)
	var line := "%s at %d m:" % [engine, metres_out]
	for kind in _worst:
		line += " %s %.4f mm %.5f deg;" % [kind, _worst[kind].mm, _worst[kind].degrees]
	_suite.report(line)


func _measure_takes(shots: Export, data: Dictionary) -> void:
	for sample in data.takeSamples:
		var frame := shots.take(sample.take).frame_at(sample.time)
		_note_frame("takes", sample.take, frame, sample)
		_suite.expect(frame.cut == sample.cut, "%s cuts as it should at %f" % [sample.take, sample.time])
	for sample in data.eventSamples:
		var found := shots.take(sample.take).events_between(sample.from, sample.to)
		_suite.expect(_names(found) == _names(sample.events), "events of %s" % sample)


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
	_suite.expect(live.step(Vector3.ONE, Vector3.RIGHT, 1.0).time == 1.0, "a rig keeps its own clock")
	live.reset()
	for step in run.steps:
		var group := []
		for member in step.group:
			group.append(Maths.vector(member))
		if step.has("look"):
			live.look(step.look.yaw, step.look.pitch)
		var feet := Maths.vector(step.subjectPosition)
		var frame := live.step(feet, Maths.vector(step.subjectForward), step.seconds, group)
		var kind := "rigs" if live.world == null else "colliding"
		var to_aim_point := Maths.vector(step.position).distance_to(feet + _up * AIM_HEIGHT * _unit) / _unit
		_note_frame(kind, "%s at %f" % [run.camera, frame.time], frame, step, Maths.lesser(1.0, to_aim_point / NEAREST_AIM))


# The export is updated with itself all the while, which must not disturb anything that is running.
func _measure_director(shots: Export, run: Dictionary, json: Dictionary) -> void:
	var director := shots.director(run.director)
	director.world = Balls.new(run.balls)
	for index in range(run.steps.size()):
		var step: Dictionary = run.steps[index]
		var forward := Maths.vector(step.subjectForward)
		if index % 150 == 75:
			shots.update(json)
		for request in step.calls:
			_make(request, director, forward)
		director.look(step.look.yaw, step.look.pitch)
		var direction := director.move_direction(step.stick.right, step.stick.forward)
		var frame := director.step(Maths.vector(step.subjectPosition), forward, step.seconds)
		var where := "%s at step %d" % [step.live, index]
		_note_frame("directors", where, frame, step)
		var turned := direction.distance_to(Maths.vector(step.direction)) / Maths.DEGREE
		_note("directors", where, frame.position, step.position, turned)
		_note_error("directors", "the focus of " + where, abs(frame.focus_distance - step.focusDistance), 0.0)
		_suite.expect(abs(1.0 / (frame.f_stop + 1.0) - 1.0 / (step.fStop + 1.0)) < 0.0001, "the f-stop of " + where)
		_suite.expect([director.live, director.zone, frame.cut] == [step.live, step.zone, step.cut], where)
		_suite.expect(_names(director.events) == _names(step.events), "the events of " + where)


func _make(request: Dictionary, director, forward: Vector3) -> void:
	var verb: String = request["call"]
	if verb == "set" or verb == "clear":
		director.set_state(request.name, verb == "set")
	elif verb == "shake":
		director.shake(Maths.vector(request.position), 3.0, request.radius, 0.8)
	elif verb == "place":
		director.place_subject(request.name, Maths.vector(request.position), forward)
	else:
		director.call(verb, request.name, request.blend)


func _note_frame(kind: String, where: String, frame, expected: Dictionary, aim_weight := 1.0) -> void:
	var q: Dictionary = expected.rotation
	var turned := Maths.angle_apart(frame.rotation, _suite.basis_of(q))
	_note(kind, where, frame.position, expected.position, turned * aim_weight)
	_note(kind, where, frame.position, expected.position, abs(frame.fov_vertical - expected.fovVertical))


func _note(kind: String, where: String, got: Vector3, expected: Dictionary, degrees: float) -> void:
	_note_error(kind, where, Vector3(got.x - expected.x, got.y - expected.y, got.z - expected.z).length(), degrees)


func _note_error(kind: String, where: String, distance: float, degrees: float) -> void:
	var mm := distance * 1000.0 / _unit
	_suite.expect(not is_nan(mm + degrees), where + " is a number")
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
	var json: Dictionary = _suite.read("export-godot.json")
	_suite.expect(Export.new(json).verify("threejs").size() == 0, "three.js shares Godot's space")
	_suite.expect("unreal" in str(Export.new(json).verify("unreal")), "verify reports a wrong engine")
	for list in ["rails", "takes", "cameras"]:
		json[list][0].probes[0].position.x += 0.002
	json.takes[0].probes[0].rotation = {"x": 0.5, "y": 0.5, "z": 0.5, "w": 0.5}
	_suite.expect(Export.new(json).verify("godot").size() == 4, "verify reports each tampered probe")


# tests/engines/released compares these calls with the first release's own, but only in Godot 3.
func _test_released_calls() -> void:
	var json: Dictionary = _suite.read("export-godot.json")
	var space := Space.new(json.space)
	var camera := {}
	for data in json.cameras:
		if data.name == "Textbook":
			camera = data
	var rig := Rig.new(camera, null, space)
	var body := Body.new(camera, null, space)
	for probe in camera.probes:
		var feet := Maths.vector(probe.subjectPosition)
		var facing := Maths.vector(probe.subjectForward)
		body.advance(feet, Maths.yaw_of(facing), probe.time, probe.seconds)
		for position in [body.position, rig.step([feet], facing, probe.seconds, json.aspect, null).position]:
			_suite.expect(position.distance_to(Maths.vector(probe.position)) < 0.0001, "released calls work")


func _test_refusals() -> void:
	var json: Dictionary = _suite.read("export-godot.json")
	var shots := Export.new(json)
	_suite.expect(shots.take("?") == null and shots.rail("?") == null and shots.camera("?") == null, "unknown names fail")
	json.cameras[1].needs = [{"name": "tilt"}]
	_suite.expect(shots.camera(json.cameras[1].name) == null, "a camera with an unknown feature is refused")
	json.cameras[0].body.type = "hover"
	_suite.expect(shots.camera(json.cameras[0].name) == null, "a camera with an unknown body is refused")
	_suite.expect("hover" in str(shots.verify("godot")), "verify names an unknown body")
	json.rails[0].tables.version = 2
	_suite.expect("tables" in Export.new(json).error, "newer tables are refused")
	json.version = 3
	_suite.expect("export is version 3" in Export.new(json).error, "a newer export is refused")
	json.format = "railwright"
	for wrong in [json, null, [], {}]:
		_suite.expect("not a Railwright export" in Export.new(wrong).error, "another format is refused")
