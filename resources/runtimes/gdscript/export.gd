# A Railwright export, made from its parsed JSON. Check `error` before using the export.

const Bodies = preload("bodies.gd")
const Frame = preload("frame.gd")
const LiveCamera = preload("live_camera.gd")
const LiveDirector = preload("live_director.gd")
const Maths = preload("maths.gd")
const PackedFrames = preload("packed_frames.gd")
const Rail = preload("rail.gd")
const Settings = preload("settings.gd")
const Space = preload("space.gd")
const Subject = preload("subject.gd")
const Take = preload("take.gd")
const Track = preload("track.gd")

const VERSION := 2
const TABLES_VERSION := 1
const SAME_SPACE_AS = Settings.SPACE_OF_ENGINE

var error := ""  # Why the file was refused, or empty.

var _data := {"rails": [], "cameras": [], "takes": []}
var _space: Space
var _made := []  # The {kind, name, object} of everything that an update must reach. Each object is a weak reference.


func _init(json) -> void:
	error = _refusal(json)
	if error != "":
		return
	var unpacked := PackedFrames.new(json.takes, json.fps)
	error = unpacked.error
	if error == "":
		_data = json.duplicate()
		_data.takes = unpacked.takes
		_space = Space.new(_data.space)


# This function and the next four each look up a name. For an unknown name they report an error and return null.
func take(name: String) -> Take:
	var data = _find("take", name)
	if data == null:
		return null
	return _noted("take", name, Take.new(data, data.get("fps", _data.fps)))


func rail(name: String) -> Rail:
	var data = _find("rail", name)
	if data == null:
		return null
	return _noted("rail", name, Rail.new(Track.new(data), _space))


func subject(name: String) -> Subject:
	var data = _find("subject", name)
	if data == null:
		return null
	return _noted("subject", name, Subject.new(data, _tracks_walked_by(data), _space))


# Creates a new live camera on each call. Reports an error and returns null if this runtime cannot play it.
func camera(name: String) -> LiveCamera:
	var data = _find("camera", name)
	if data == null or not _can_play([name]):
		return null
	return _noted("camera", name, LiveCamera.new(data, _rail_of(data), _space, _data.aspect, _guide_of(data)))


# Creates a new director on each call. Reports an error and returns null if this runtime cannot play its cameras.
func director(name: String) -> LiveDirector:
	var data = _find("director", name)
	if data == null or not _can_play(_cameras_of(data)):
		return null
	return _noted("director", name, LiveDirector.new(self, data, _data.subjects, _space, _data.aspect))


func director_names() -> Array:
	var names := []
	for data in _data.get("directors", []):
		names.append(data.name)
	return names


func engine_name() -> String:
	return _data.get("engine", "")


# Takes the JSON of a newer export of the same project, for the same engine. Everything that has been made from this
# object carries on from its present state, with the new settings. Whatever the newer export lacks keeps its old ones.
func update(json) -> void:
	var refusal := _refusal(json)
	if refusal == "" and error == "":
		refusal = _problem_with_engine(json.engine, _data.engine)
	if refusal != "" or error != "":
		push_error(refusal + error)
		return
	var unpacked := PackedFrames.new(json.takes, json.fps)
	if unpacked.error != "":
		push_error(unpacked.error)
		return
	var takes: Array = _data.takes
	_data = json.duplicate()
	_data.takes = takes
	for data in unpacked.takes:
		update_take(data, json.fps)
	for kind in ["rail", "subject", "camera", "director"]:
		for data in _data.get(kind + "s", []):
			_replace(kind, data)


# Adds a take, or replaces the one of that name.
func update_take(json: Dictionary, fps: float) -> void:
	var unpacked := PackedFrames.new([json], fps)
	if unpacked.error != "":
		push_error(unpacked.error)
		return
	var takes := [unpacked.takes[0].duplicate()]
	takes[0]["fps"] = fps
	for data in _data.takes:
		if data.name != json.name:
			takes.append(data)
	_data = _data.duplicate()
	_data.takes = takes
	_replace("take", takes[0])


# Returns a message for each problem, or an empty array. An export has a problem if it is for another engine, or does
# not play here as it did in the editor.
func verify(engine: String = "godot") -> Array:
	if error != "":
		return [error]
	var problems := []
	if _problem_with_engine(_data.engine, engine) != "":
		problems.append(_problem_with_engine(_data.engine, engine))
	for data in _data.rails:
		var played := rail(data.name)
		for probe in data.probes:
			_check_position(problems, 'Rail "%s"' % data.name, probe, played.position_at_time(probe.time))
	for data in _data.takes:
		var played := take(data.name)
		for probe in data.probes:
			_check_frame(problems, 'Take "%s"' % data.name, probe, played.frame_at(probe.time))
	for data in _data.cameras:
		if _problem_with_camera(data) != "":
			problems.append(_problem_with_camera(data))
			continue
		var live := camera(data.name)
		for probe in data.probes:
			if probe.get("guard", false):
				continue  # It is wrong on purpose, for runtimes that are too old to play the camera.
			var feet := Maths.vector(probe.subjectPosition)
			var frame := live.step(feet, Maths.vector(probe.subjectForward), probe.seconds)
			_check_frame(problems, 'Camera "%s"' % data.name, probe, frame)
	return problems


func _noted(kind: String, name: String, object):
	for made in _made:
		if made.object.get_ref() == null:
			_made.erase(made)
			break
	_made.append({"kind": kind, "name": name, "object": weakref(object)})
	return object


# Gives new data to everything of its kind and name that has been made.
func _replace(kind: String, data: Dictionary) -> void:
	for made in _made.duplicate():
		var object = made.object.get_ref()
		if object == null or made.kind != kind or made.name != data.name:
			continue
		if kind == "take":
			object.replace(data, data.fps)
		elif kind == "rail":
			object.replace(Track.new(data))
		elif kind == "subject":
			object.replace(data, _tracks_walked_by(data))
		elif kind == "camera" and _can_play([data.name]):
			object.retune(data, _rail_of(data), _guide_of(data))
		elif kind == "director" and _can_play(_cameras_of(data)):
			object.replace(data, _data.subjects)


func _rail_of(settings: Dictionary) -> Track:
	if not Bodies.KINDS[settings.body.type].needsRail:
		return null
	return Track.new(_find("rail", settings.body.rail))


func _guide_of(settings: Dictionary) -> Track:
	if settings.body.get("guide", "") == "":
		return null
	return Track.new(_find("rail", settings.body.guide))


func _tracks_walked_by(member: Dictionary) -> Dictionary:
	var tracks := {}
	for move in [member] + member.moves:
		if move.rail != "" and _find("rail", move.rail) != null:
			tracks[move.rail] = Track.new(_find("rail", move.rail))
	return tracks


static func _cameras_of(settings: Dictionary) -> Array:
	var names := [settings.camera]
	for zone in settings.zones:
		names.append(zone.camera)
	return names


# Reports an error if the answer is no.
func _can_play(camera_names: Array) -> bool:
	for name in camera_names:
		var data = _find("camera", name)
		if data == null:
			return false
		if _problem_with_camera(data) != "":
			push_error(_problem_with_camera(data))
			return false
	return true


static func _problem_with_engine(exported: String, wanted: String) -> String:
	if SAME_SPACE_AS.get(wanted, wanted) == SAME_SPACE_AS.get(exported, exported):
		return ""
	return "This export is in the space of %s. Export it again for %s." % [exported, wanted]


static func _problem_with_camera(data: Dictionary) -> String:
	var advice := "which this runtime does not know. Copy in the runtime that came with the export."
	if not Bodies.KINDS.has(data.body.type):
		return 'Camera "%s" has the body "%s", %s' % [data.name, data.body.type, advice]
	for need in data.get("needs", []):
		if not Bodies.KNOWN_NEEDS.has(need.name):
			return 'Camera "%s" uses "%s", %s' % [data.name, need.name, advice]
	return ""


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
	for data in _data.get(kind + "s", []):
		if data.name == name:
			return data
		names.append(data.name)
	push_error('The export has no %s named "%s". It has %s.' % [kind, name, str(names)])
	return null
