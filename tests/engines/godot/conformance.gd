extends "suite.gd"
# The runtime against the reference player's answers, at the origin and then far from it.

const Balls = preload("balls.gd")
const Differences = preload("differences.gd")

const POSITION_KEYS := [
	"position", "a", "low", "high", "target", "subjectPosition", "group", "centre",
	"atTime", "atDistance", "query", "nearest", "corners", "toward"
]

var _found: Differences
var _is_far_out := false


func run() -> void:
	for engine in ["godot", "gltf", "unity", "unreal"]:
		_measure(engine, 0.0)
		for kind in _found.worst:
			var worst: Dictionary = _found.worst[kind]
			expect(worst.mm <= 0.1 and worst.degrees <= 0.01, "%s %s: %s" % [engine, kind, worst])
	for metres in [1000.0, 10000.0]:
		_measure("godot", metres)
		for kind in _found.worst:
			# At 10 km a float32 step is as large as the collision skin, so a close call can go the other way. The
			# directors' cameras collide too.
			if kind in ["colliding", "directors", "crosshairs"] and metres > 1000.0:
				continue
			# A cramped camera swings in steps of half a degree, and at 1 km rounding can choose the next step.
			# A crosshair is up to 30 m from its camera.
			var millionths: int = {"colliding": 50, "crosshairs": 5}.get(kind, 1)
			var message := "%s: within %d millionths of %d m" % [kind, millionths, metres]
			expect(_found.worst[kind].mm <= millionths * metres / 1000.0, message)


func _measure(engine: String, metres_out: float) -> void:
	var json: Dictionary = read("export-%s.json" % engine)
	var data: Dictionary = read("conformance-%s.json" % engine)
	_is_far_out = metres_out > 0.0
	if _is_far_out:
		_shift([json, data], metres_out / sqrt(2.0), false)
	var shots := Export.new(json)
	var problems := shots.verify(engine)
	expect(problems.size() == 0, "%s verifies at %d m: %s" % [engine, metres_out, problems])
	_found = Differences.new()
	_found.unit = json.space.unit
	_measure_takes(shots, data)
	_measure_rails(shots, data.railSamples)
	for played in data.runs:
		_measure_run(shots, played)
	for played in data.directorRuns:
		_measure_director(shots, played, json)
	for sample in data.subjectSamples:
		var place := shots.subject(sample.subject).place_at(sample.time)
		var turned: float = rad_to_deg(place.forward.angle_to(Json.vector(sample.direction)))
		_found.note("cast", sample.subject, place.position, sample.position, turned)
	report("%s at %d m: %s" % [engine, metres_out, _found.summary()])


func _measure_takes(shots: Export, data: Dictionary) -> void:
	for sample in data.takeSamples:
		var frame := shots.take(sample.take).frame_at(sample.time)
		_found.note_frame("takes", sample.take, frame, sample)
		expect(frame.cut == sample.cut, "%s cuts as it should at %f" % [sample.take, sample.time])
	for sample in data.eventSamples:
		var found := shots.take(sample.take).events_between(sample.from, sample.to)
		expect(names_of(found) == names_of(sample.events), "events of %s" % sample)


func _measure_rails(shots: Export, samples: Array) -> void:
	for sample in samples:
		var rail := shots.rail(sample.rail)
		var turned := rad_to_deg(rail.direction_at_distance(sample.distance).angle_to(Json.vector(sample.direction)))
		_found.note("rails", sample.rail, rail.position_at_time(sample.time), sample.atTime, 0.0)
		_found.note("rails", sample.rail, rail.position_at_distance(sample.distance), sample.atDistance, turned)
		var nearest: float = rail.nearest_distance(Json.vector(sample.query))
		_found.note("rails", sample.rail, rail.position_at_distance(nearest), sample.nearest, 0.0)


func _measure_run(shots: Export, played: Dictionary) -> void:
	var live := shots.camera(played.camera)
	if played.balls.size() > 0:
		live.world = Balls.new(played.balls)
	expect(live.step(Vector3.ONE, Vector3.RIGHT, 1.0).time == 1.0, "a rig keeps its own clock")
	live.reset()
	for step in played.steps:
		var group := []
		for member in step.group:
			group.append(Json.vector(member))
		if step.has("look"):
			live.look(step.look.yaw, step.look.pitch)
		var feet := Json.vector(step.subjectPosition)
		var made := _objects_made()
		var frame := live.step(feet, Json.vector(step.subjectForward), step.seconds, group)
		expect(_objects_made() == made + 1 or step == played.steps[0], played.camera + " makes no objects in a step")
		var kind := "rigs" if live.world == null else "colliding"
		_found.note_frame(kind, "%s at %f" % [played.camera, frame.time], frame, step)


# The export is updated with itself all the while, which must not disturb anything that is running.
func _measure_director(shots: Export, played: Dictionary, json: Dictionary) -> void:
	var director := shots.director(played.director)
	director.world = Balls.new(played.balls)
	for index in range(played.steps.size()):
		var step: Dictionary = played.steps[index]
		var forward := Json.vector(step.subjectForward)
		if index % 150 == 75:
			shots.update(json)
		for request in step.calls:
			_make(request, director, forward)
		director.look(step.look.yaw, step.look.pitch)
		var direction := director.move_direction(step.stick.right, step.stick.forward)
		director.up = Json.vector(step.up)
		var made := _objects_made()
		var frame := director.step(Json.vector(step.subjectPosition), forward, step.seconds)
		expect(_objects_made() == made + 1, "a director makes no objects in a step")
		var where := "%s in %s at step %d" % [step.live, played.director, index]
		_found.note_frame("directors", where, frame, step)
		var turned := direction.distance_to(Json.vector(step.direction)) / Maths.DEGREE
		_found.note("directors", where, frame.position, step.position, turned)
		_found.note_error("directors", "the focus of " + where, abs(frame.focus_distance - step.focusDistance), 0.0)
		expect(abs(1.0 / (frame.f_stop + 1.0) - 1.0 / (step.fStop + 1.0)) < 0.0001, "the f-stop of " + where)
		expect([director.live, director.zone, frame.cut] == [step.live, step.zone, step.cut], where)
		expect(names_of(director.events) == names_of(step.events), "the events of " + where)
		_measure_players_answers(director, frame, step, where)


func _measure_players_answers(director, frame, step: Dictionary, where: String) -> void:
	var crosshair: Dictionary = director.crosshair(step.crosshair.distance)
	var yaw := absf(Maths.short_way(director.view.yaw - step.view.yaw, 360.0))
	var turned := maxf(yaw, absf(director.view.pitch - step.view.pitch))
	_found.note("crosshairs", where, crosshair.position, step.crosshair.position, turned)
	expect(crosshair.hit == step.crosshair.hit, "the crosshair of " + where)
	if _is_far_out:
		return
	expect(absf(frame.fade_distance - step.fadeDistance) < 0.0001, "the fade distance of " + where)
	var objects := func(list: Array): return list.map(func(each): return each.object)
	expect(objects.call(frame.faded) == objects.call(step.faded), "what is faded in " + where)
	for index in mini(frame.faded.size(), step.faded.size()):
		expect(absf(frame.faded[index].opacity - step.faded[index].opacity) < 0.001, "an opacity in " + where)


func _make(request: Dictionary, director, forward: Vector3) -> void:
	var position := Json.vector(request.position)
	match request["call"]:
		"set", "clear":
			director.set_state(request.name, request["call"] == "set")
		"shake":
			director.shake(position, 3.0, request.radius, 0.8, request.value * request.radius)
		"place":
			director.place_subject(request.name, position, forward)
		"stand":
			director.place_subject(request.name, position, Json.vector(request.offset), request.radius)
		"playAt":
			director.play(request.name, request.blend, {"position": position, "forward": Json.vector(request.offset)})
		"converse":
			var words: PackedStringArray = request.name.split("/")
			var names := Array(Array(words.slice(1)), TYPE_STRING, &"", null)
			expect(director.converse(words[0], names, request.blend), "a conversation starts")
		"speak":
			var words: PackedStringArray = (request.name + "/").split("/")
			expect(director.speak(words[0], words[1]), "a speaker is taken")
		"parameter":
			expect(director.set_parameter(request.name, request.value), "a parameter is taken")
		"lock":
			expect(director.lock_on(request.name), "a lock is taken")
		"lockPoint":
			director.lock_on_point(position)
		"aim":
			expect(director.place_aim(request.name, position), "an aim bone is taken")
		"view":
			director.set_view(request.value, request.pitch)
		"shift", "carry":
			director.call(request["call"], Json.vector(request.offset), request.value)
		"skip", "reset":
			director.call(request["call"])
		"shakeScale", "fovOffset":
			director.set(request["call"].to_snake_case(), request.value)
		_:
			director.call(request["call"], request.name, request.blend)


# Counts the objects that Godot has ever made, including one that each call makes. The count is part of an object's id.
func _objects_made() -> int:
	return (RefCounted.new().get_instance_id() >> 24) & 0x7FFFFFFFFF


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
