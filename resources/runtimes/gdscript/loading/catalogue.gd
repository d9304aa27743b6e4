## Holds an export's JSON, and makes the runtime's objects from it by name. Games use export.gd.

signal updated

const Json = preload("../base/json.gd")
const Maths = preload("../base/maths.gd")
const PackedFrames = preload("packed_frames.gd")
const Rail = preload("../rail.gd")
const Setup = preload("../camera/setup.gd")
const Space = preload("../base/space.gd")
const Stretch = preload("../anchoring/stretch.gd")
const Subject = preload("../subject.gd")
const Take = preload("../take.gd")
const Track = preload("../rails/track.gd")
const Walk = preload("../rails/walk.gd")

var space: Space
var aspect: float

var _lists: Dictionary = {}  # The JSON of the rails, subjects, cameras, directors and takes, by kind.
# Each of these has what has been made so far, by name. An update changes rails, subjects and takes in place.
var _takes: Dictionary = {}
var _rails: Dictionary = {}
var _subjects: Dictionary = {}
var _tracks: Dictionary = {}
var _walks: Dictionary = {}


## Takes a whole export, or a newer one. Returns why it was refused, in which case nothing has changed, or else "".
func replace(json: Dictionary) -> String:
	var takes: Array[Dictionary] = Json.objects(json, "takes")
	var error: String = _add_takes(takes, Json.number(json, "fps"))
	if error != "":
		return error
	var axes: Dictionary = json.space
	space = Space.new(axes)
	aspect = json.aspect
	for kind: String in ["rail", "subject", "camera", "director"]:
		_lists[kind] = Json.objects(json, kind + "s")
	_tracks.clear()
	_walks.clear()
	for name: String in _rails:
		if has("rail", name):
			rail(name).replace(_track(name))
	for name: String in _subjects:
		if has("subject", name):
			subject(name).replace(find("subject", name), _walk)
	for name: String in _takes:
		_refresh_take(name)
	updated.emit()
	return ""


## Adds a take, or replaces the one of that name. Returns why it was refused, or else "".
func replace_take(data: Dictionary, fps: float) -> String:
	var error: String = _add_takes([data], fps)
	var name: String = data.name
	if error == "" and _takes.has(name):
		_refresh_take(name)
	return error


## Calls `listener` after each newer export, for as long as the listener's object lives.
func watch(listener: Callable) -> void:
	@warning_ignore("return_value_discarded")
	updated.connect(listener)


## `kind` is "rail", "subject", "camera", "director" or "take".
func list(kind: String) -> Array[Dictionary]:
	return Json.objects(_lists, kind)


func names(kind: String) -> Array[String]:
	var found: Array[String] = []
	for data: Dictionary in list(kind):
		found.append(data.name)
	return found


func has(kind: String, name: String) -> bool:
	return name in names(kind)


## Returns something's JSON. For an unknown name, this function and the next four report an error and return nothing.
func find(kind: String, name: String) -> Dictionary:
	var index: int = names(kind).find(name)
	if index < 0:
		push_error('The export has no %s named "%s". It has %s.' % [kind, name, names(kind)])
		return {}
	return list(kind)[index]


func take(name: String) -> Take:
	if not _takes.has(name) and not find("take", name).is_empty():
		_takes[name] = Take.new()
		_refresh_take(name)
	return _takes.get(name)


func rail(name: String) -> Rail:
	if not _rails.has(name) and not find("rail", name).is_empty():
		_rails[name] = Rail.new(_track(name), space)
	return _rails.get(name)


func subject(name: String) -> Subject:
	if not _subjects.has(name) and not find("subject", name).is_empty():
		_subjects[name] = Subject.new(find("subject", name), _walk, space)
	return _subjects.get(name)


## Reads a camera's settings afresh. A camera that this runtime cannot play is an error too.
func setup(name: String) -> Setup:
	var data: Dictionary = find("camera", name)
	if data.is_empty():
		return null
	var read: Setup = read_setup(data)
	if read.error != "":
		push_error(read.error)
		return null
	return read


func read_setup(camera: Dictionary) -> Setup:
	return Setup.new(camera, _track, space)


# Unpacks every take before it changes anything. The caller's JSON is left as it was.
func _add_takes(takes: Array[Dictionary], fps: float) -> String:
	var by_name: Dictionary = {}
	for data: Dictionary in list("take"):
		by_name[data.name] = data
	for data: Dictionary in takes:
		by_name[data.name] = data.merged({"fps": fps}, true)
		for stretch: Dictionary in Json.objects(data, "stretches"):
			if Json.objects(stretch, "samples").is_empty():
				return 'Take "%s" has a stretch with no samples. Export it again.' % data.name
		if Json.objects(data, "frames").is_empty():
			var unpacked: PackedFrames = PackedFrames.new(data, fps)
			if unpacked.error != "":
				return unpacked.error
			by_name[data.name]["frames"] = unpacked.frames
	_lists["take"] = by_name.values()
	return ""


func _refresh_take(name: String) -> void:
	var data: Dictionary = find("take", name)
	var made: Take = _takes[name]
	made.replace(data)
	made.cast.clear()
	if data.get("ownsCast", false):
		for member: Dictionary in Json.objects(data, "cast"):
			made.cast.append(Subject.new(member, _walk, space))
	else:
		made.cast.assign(names("subject").map(subject))
	made.featured = made.cast
	if made.shots.is_empty() and has("camera", name):
		var shown: Array[String] = _subjects_of(find("camera", name))
		made.featured = made.cast.filter(func(member: Subject) -> bool: return member.name in shown)
	_read_anchoring(made, data)


# A take with no anchor of its own is anchored where the first of its cast starts.
func _read_anchoring(made: Take, data: Dictionary) -> void:
	var anchor: Dictionary = data.get("anchor", {} if made.cast.is_empty() else made.cast[0].data)
	made.anchor_position = Vector3.ZERO if anchor.is_empty() else space.to_project(Json.vector(anchor.position))
	made.anchor_yaw = 0.0 if anchor.is_empty() else Maths.yaw_of(Json.vector(anchor.forward) * space.axes)
	made.stretches.clear()
	for stretch: Dictionary in Json.objects(data, "stretches"):
		made.stretches.append(Stretch.new(stretch, space))


static func _subjects_of(camera: Dictionary) -> Array[String]:
	var aim: Dictionary = camera.aim
	var found: Array[String] = [camera.subject]
	for member: Dictionary in Json.objects(aim, "group"):
		found.append(member.name)
	for target: Dictionary in Json.objects(aim, "targets"):
		found.append(target.subject)
	return found


func _track(name: String) -> Track:
	if not _tracks.has(name) and has("rail", name):
		_tracks[name] = Track.new(find("rail", name))
	return _tracks.get(name)


func _walk(name: String) -> Walk:
	if not _walks.has(name) and has("rail", name):
		_walks[name] = Walk.new(_track(name))
	return _walks.get(name)
