## Lists what is faded in the picture of a camera, or of a director whichever camera it shows.

const Frame = preload("../frame.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Pose = preload("pose.gd")
const Setup = preload("setup.gd")
const Take = preload("../take.gd")

## Any objects beyond this many are left as they are.
const MOST: int = 32

var _occluders: Array[Dictionary] = []  # The {object, opacity, id} of each, as a frame lists them.
var _crossed: Dictionary = {}  # The name of each object that is in the way in this frame, by its id.
var _is_fresh: bool = true  # Whether the next step starts as after a cut.
# Frames are used again, and a step with nothing to fade leaves their lists alone. These are the results of the last two
# steps, if they have to be emptied before that.
var _newer: Frame
var _older: Frame


## Fills in a frame that lasted `seconds`. `setup` and `subject` are those of the camera on screen. Returns whether the
## next frame must come here too, whatever its camera.
func step(frame: Frame, setup: Setup, subject: Pose, obstacles: Obstacles, seconds: float) -> bool:
	_begin(frame)
	if frame.cut:
		_is_fresh = true
	if _is_fresh:
		_occluders.clear()
	_crossed.clear()
	if setup.subject != "":
		var within: float = maxf(setup.fade_distance, setup.fade_subject * subject.height if setup.takes_look else 0.0)
		var opacity: float = 1.5 * _gap_to(subject, frame.position) / within - 0.5 if within > 0.0 else 1.0
		if opacity < 1.0:
			frame.faded.append({"object": setup.subject, "opacity": maxf(opacity, 0.0), "id": 0})
		if setup.fade_occluders and obstacles != null:
			obstacles.occluders(frame.position, subject.position + subject.rise, _crossed)
			obstacles.occluders(frame.position, subject.position + Vector3.UP * (subject.height / 2.0), _crossed)
	if not (_crossed.is_empty() and _occluders.is_empty()):
		_fade_occluders(setup, seconds)
		frame.faded.append_array(_occluders)
	_is_fresh = false
	frame.fade_distance = setup.fade_distance
	if setup.fade_distance <= 0.0 and frame.faded.is_empty():
		_newer = null
	return _newer != null or _older != null


## Fills in a frame that shows a take. `unit` is that of the take's lengths.
func play(frame: Frame, take: Take, time: float, unit: float) -> void:
	_begin(frame)
	take.read_fading(time, frame)
	frame.fade_distance /= unit
	_is_fresh = true


func _begin(frame: Frame) -> void:
	if _older != null:
		_older.faded.clear()
		_older.fade_distance = 0.0
	_older = _newer
	_newer = frame


# Fades out the objects that are in the way, and fades back in those that have passed.
func _fade_occluders(setup: Setup, seconds: float) -> void:
	var least: float = setup.fade_opacity
	var is_gradual: bool = not _is_fresh and setup.fade_seconds > 0.0
	var change: float = (1.0 - least) * seconds / setup.fade_seconds if is_gradual else 1.0
	var kept: int = 0
	for index: int in _occluders.size():
		var faded: Dictionary = _occluders[index]
		var opacity: float = faded["opacity"]
		if _crossed.erase(faded["id"]):
			opacity = maxf(opacity - change, least)
		else:
			opacity += change if least < 1.0 else 1.0
		if opacity < 1.0 - 1e-9:
			_occluders[kept] = faded if opacity == faded["opacity"] else faded.merged({"opacity": opacity}, true)
			kept += 1
	var _error: int = _occluders.resize(kept)
	var first: float = maxf(1.0 - change, least)
	for id: int in _crossed:
		if first < 1.0 - 1e-9 and _occluders.size() < MOST:
			_occluders.append({"object": _crossed[id], "opacity": first, "id": id})


# The metres from a point to the capsule that stands for a subject, which are negative inside it.
static func _gap_to(subject: Pose, point: Vector3) -> float:
	var radius: float = subject.height / 6.0
	var offset: Vector3 = point - subject.position
	return offset.distance_to(Vector3.UP * clampf(offset.y, radius, subject.height - radius)) - radius
