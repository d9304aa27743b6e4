# A Railwright export, made from its parsed JSON. Look at `error` before using it.

const Frame = preload("frame.gd")
const LiveCamera = preload("live_camera.gd")
const Maths = preload("maths.gd")
const Rail = preload("rail.gd")
const Space = preload("space.gd")
const Take = preload("take.gd")
const Track = preload("track.gd")

const VERSION := 1
const TABLES_VERSION := 1
const SAME_SPACE_AS := {"godot": "gltf", "threejs": "gltf", "babylon": "unity"}

var error := ""  # Why the file was refused, or empty.

var _data := {"rails": [], "cameras": [], "takes": []}
var _space: Space


func _init(json) -> void:
	error = _refusal(json)
	if error == "":
		_data = json
		_space = Space.new(_data.space)


# Each of these three reports an error and gives null for an unknown name.
func take(name: String) -> Take:
	var data = _find("take", name)
	if data == null:
		return null
	return Take.new(data, _data.fps)


func rail(name: String) -> Rail:
	var data = _find("rail", name)
	if data == null:
		return null
	return Rail.new(Track.new(data), _space)


# A new live rig each time.
func camera(name: String) -> LiveCamera:
	var data = _find("camera", name)
	if data == null:
		return null
	var track: Track = null
	if data.body.type in ["rail", "dolly"]:
		track = Track.new(_find("rail", data.body.rail))
	return LiveCamera.new(data, track, _space, _data.aspect)


# Problems in words, or none: the export is for another engine, or does not play here as it did in the editor.
func verify(engine: String = "godot") -> Array:
	if error != "":
		return [error]
	var problems := []
	if SAME_SPACE_AS.get(engine, engine) != SAME_SPACE_AS.get(_data.engine, _data.engine):
		problems.append("This export is in the space of %s. Export it again for %s." % [_data.engine, engine])
	for data in _data.rails:
		var played := rail(data.name)
		for probe in data.probes:
			_check_position(problems, 'Rail "%s"' % data.name, probe, played.position_at_time(probe.time))
	for data in _data.takes:
		var played := take(data.name)
		for probe in data.probes:
			_check_frame(problems, 'Take "%s"' % data.name, probe, played.frame_at(probe.time))
	for data in _data.cameras:
		var live := camera(data.name)
		for probe in data.probes:
			var feet := Maths.vector(probe.subjectPosition)
			var frame := live.step(feet, Maths.vector(probe.subjectForward), probe.seconds)
			_check_frame(problems, 'Camera "%s"' % data.name, probe, frame)
	return problems


func _check_position(problems: Array, what: String, probe: Dictionary, position: Vector3) -> void:
	var expected := Maths.vector(probe.position)
	var gap := position.distance_to(expected)
	if not (gap <= 0.001 * _space.unit + 0.000001 * expected.length()):
		problems.append("%s is %.1f mm out at %.3f s." % [what, 1000.0 * gap / _space.unit, probe.time])


func _check_frame(problems: Array, what: String, probe: Dictionary, frame: Frame) -> void:
	_check_position(problems, what, probe, frame.position)
	var angle := Maths.angle_apart(frame.rotation, Maths.basis_of(probe.rotation))
	if not (angle <= 0.05):
		problems.append("%s is %.2f degrees out at %.3f s." % [what, angle, probe.time])


func _refusal(json) -> String:
	if typeof(json) != TYPE_DICTIONARY or str(json.get("format")) != "railwright-export":
		return "This is not a Railwright export."
	var newer := "%s version %d, and this runtime reads version %d. Copy in the runtime that came with the export."
	if json.get("version", 0) > VERSION:
		return newer % ["This export is", json.version, VERSION]
	for key in ["version", "engine", "space", "fps", "aspect", "rails", "cameras", "takes"]:
		if not json.has(key):
			return 'This export has no "%s". Export it again.' % key
	for data in json.rails:
		if data.tables.version > TABLES_VERSION:
			return newer % ['The tables of rail "%s" are' % data.name, data.tables.version, TABLES_VERSION]
	return ""


func _find(kind: String, name: String):
	var names := []
	for data in _data[kind + "s"]:
		if data.name == name:
			return data
		names.append(data.name)
	push_error('The export has no %s named "%s". It has %s.' % [kind, name, str(names)])
	return null
