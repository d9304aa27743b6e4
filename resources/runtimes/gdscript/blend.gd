# Mixes the frames of two cameras over the length of one transition. A level horizon stays level, and whatever both
# cameras look at moves straight from one of its places in the picture to the other.

const BlendEnds = preload("blend_ends.gd")
const BlendPath = preload("blend_path.gd")
const ClearRoute = preload("clear_route.gd")
const Frame = preload("frame.gd")
const Framer = preload("framer.gd")
const LevelTurn = preload("level_turn.gd")
const Look = preload("look.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")

var _route: String
var _curve: String
var _path: BlendPath
var _level_turn := LevelTurn.new()
var _turn := Plane(0.0, 0.0, 0.0, 1.0)  # The turn from one camera to the other, as the four numbers of a quaternion.
var _routed := false
var _first_ends: BlendEnds
var _first_progress := 0.0

# These are decided in the first frame, and kept so that the picture never jumps.
var _planned := false
var _upright := false  # Neither camera is rolled so far that it has no horizon to keep.
var _steep := false  # A camera looks almost straight up or down.
var _holds_target := false


func _init(route: String, curve: String) -> void:
	_route = route
	_curve = curve
	_path = BlendPath.new(route != "direct")


# `progress` is the share of the blend's time that has passed. A clear route avoids `obstacles`, which may be null.
func between(a: Frame, b: Frame, progress: float, aspect: float, obstacles: Obstacles) -> Frame:
	if not _planned:
		_plan(a, b)
	var weight := Maths.eased(progress, _curve)
	var frame: Frame = a.copy()
	frame.position = Maths.mix(a.position, b.position, weight)
	frame.rotation = _level_turn.between(a.rotation, b.rotation, weight)
	if not _upright:
		frame.rotation = a.rotation * _part_of_turn(a.rotation.transposed() * b.rotation, weight)
	frame.fov_vertical = Maths.between(a.fov_vertical, b.fov_vertical, weight)
	frame.fov_horizontal = Maths.widen(frame.fov_vertical, aspect)
	frame.near = Maths.between(a.near, b.near, weight)
	frame.far = Maths.between(a.far, b.far, weight)
	frame.cut = a.cut or b.cut
	frame.jump = a.jump or b.jump
	frame.mix_focus(b, weight)
	frame.target = null
	if not _holds_target:
		return frame

	var ends := BlendEnds.new()
	ends.from = a.position
	ends.to = b.position
	ends.from_pivot = _pivot_of(a)
	ends.to_pivot = _pivot_of(b)
	if _route == "clear" and obstacles != null and not _routed:
		_find_route(obstacles, ends, progress, Maths.greater(_near_radius_of(a), _near_radius_of(b)))
	frame.position = _path.at(ends, weight)
	frame.target = ends.pivot_at(weight)
	var place := Maths.mix(_place_in(a, ends.from_pivot), _place_in(b, ends.to_pivot), weight)
	frame.rotation = _rotation_putting(frame, place, aspect)
	return frame


func _plan(a: Frame, b: Frame) -> void:
	var from := Maths.angles_of(a.rotation)
	var to := Maths.angles_of(b.rotation)
	var reach := Maths.lesser(_pivot_of(a).distance_to(a.position), _pivot_of(b).distance_to(b.position))
	var shared := _faces_target(a) and _faces_target(b) and _pivot_of(a).distance_to(_pivot_of(b)) < reach / 10.0
	_planned = true
	_upright = abs(from.roll) < 60.0 and abs(to.roll) < 60.0
	_steep = abs(from.pitch) > 80.0 or abs(to.pitch) > 80.0
	_holds_target = shared or _route != "direct"


# A fraction of a turn, which goes the same way round as it did in the frame before.
func _part_of_turn(turn: Basis, weight: float) -> Basis:
	# Each of four formulas gives a multiple of the quaternion, and the largest is the most exact.
	var skew := Vector3(turn.y.z - turn.z.y, turn.z.x - turn.x.z, turn.x.y - turn.y.x)
	var trace := turn.x.x + turn.y.y + turn.z.z
	var best := Plane(skew, 1.0 + trace)
	for axis in range(3):
		var other := Plane(turn[axis] + turn.transposed()[axis] + Basis()[axis] * (1.0 - trace), skew[axis])
		if _dot(other, other) > _dot(best, best):
			best = other
	_turn = best if _dot(best, _turn) >= 0.0 else -best
	return Maths.turn(_turn.normal, 2.0 * atan2(_turn.normal.length(), _turn.d) / Maths.DEGREE * weight)


static func _dot(a: Plane, b: Plane) -> float:
	return a.normal.dot(b.normal) + a.d * b.d


# Chooses a clear path in the blend's second frame, which is the first to show how the two cameras are moving.
func _find_route(obstacles: Obstacles, ends: BlendEnds, progress: float, radius: float) -> void:
	if _first_ends == null:
		_first_ends = ends
		_first_progress = progress
	if progress > _first_progress:
		var start = _first_ends.towards(ends, -_first_progress / (progress - _first_progress))
		var finish = _first_ends.towards(ends, (1.0 - _first_progress) / (progress - _first_progress))
		_path = ClearRoute.new(obstacles, start, finish, _curve, radius).find()
		_routed = true


# The rotation that puts a frame's target at a place in the picture.
func _rotation_putting(frame: Frame, place: Vector3, aspect: float) -> Basis:
	var to_target := Maths.unit(frame.target - frame.position, -frame.rotation.z)
	if _upright and not _steep:
		var framing := {"deadWidth": 0.0, "deadHeight": 0.0, "damping": 0.0}
		framing["screenX"] = (1.0 + place.x) / 2.0
		framing["screenY"] = (1.0 - place.y) / 2.0
		var forward := Framer.new(framing, frame.fov_vertical, aspect, _level_turn.roll, Vector3.UP).on_place(to_target)
		var yaw := Maths.yaw_of(forward, Maths.angles_of(frame.rotation).yaw)
		return Maths.rotation_of(yaw, Maths.pitch_of(forward), _level_turn.roll)
	# With no horizon to keep, the camera makes the smallest turn that puts the target in its place.
	var seen := (place * _corner_of(frame) + Vector3.FORWARD).normalized()
	return Maths.swing(frame.rotation * seen, to_target, frame.rotation.y) * frame.rotation


static func _faces_target(frame: Frame) -> bool:
	return frame.target != null and Maths.angle_between(-frame.rotation.z, frame.target - frame.position) < 75.0


# The camera's target if that is in front of it, or else a point straight ahead.
static func _pivot_of(frame: Frame) -> Vector3:
	if frame.target != null and frame.rotation.z.dot(frame.target - frame.position) < 0.0:
		return frame.target
	var distance := frame.focus_distance if frame.focus_distance > 0.0 else Look.USUAL_FOCUS
	return frame.position - frame.rotation.z * distance


# Where a point is in the picture, from -1 to 1 rightwards and upwards.
static func _place_in(frame: Frame, point: Vector3) -> Vector3:
	var seen: Vector3 = frame.rotation.transposed() * (point - frame.position)
	return Vector3(seen.x, seen.y, 0.0) / Maths.greater(-seen.z, 0.000000001) / _corner_of(frame)


static func _near_radius_of(frame: Frame) -> float:
	return frame.near * _corner_of(frame).length()


# Half the picture's width and height at a depth of 1, and that depth.
static func _corner_of(frame: Frame) -> Vector3:
	return Vector3(Maths.half_tan(frame.fov_horizontal), Maths.half_tan(frame.fov_vertical), 1.0)
