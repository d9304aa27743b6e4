## Mixes the frames of two cameras over the length of one transition. A level horizon stays level, and whatever both
## cameras look at moves straight from one of its places in the picture to the other.

const Aimer = preload("../camera/aimer.gd")
const BlendPath = preload("blend_path.gd")
const ClearRoute = preload("clear_route.gd")
const DirectorState = preload("director_state.gd")
const Frame = preload("../frame.gd")
const Framer = preload("../camera/framer.gd")
const LevelTurn = preload("../base/level_turn.gd")
const Maths = preload("../base/maths.gd")
const Transition = preload("transition.gd")

## The latest result.
var frame: Frame = Frame.new()

var _route: Transition.Route
var _curve: Maths.Ease
var _router: ClearRoute
var _path: BlendPath = BlendPath.new()
var _framer: Framer = Framer.new()
var _level_turn: LevelTurn = LevelTurn.new()
var _turn: Quaternion  # The turn from one camera to the other.
var _ends: BlendPath.Ends = BlendPath.Ends.new()
var _first_ends: BlendPath.Ends = BlendPath.Ends.new()
var _first_progress: float  # This is INF until `_first_ends` has been noted.
var _routed: bool

# These are decided in the first frame, and kept so that the picture never jumps.
var _planned: bool
var _upright: bool  # Neither camera is rolled so far that it has no horizon to keep.
var _steep: bool  # A camera looks almost straight up or down.
var _holds_target: bool


## Blends may share one `router`.
func _init(router: ClearRoute) -> void:
	_router = router


func restart(route: Transition.Route, curve: Maths.Ease) -> void:
	_route = route
	_curve = curve
	_path.shape(route != Transition.Route.DIRECT, 0.0, Vector3.ZERO, Vector3.ZERO)
	_level_turn.restart()
	_turn = Quaternion.IDENTITY
	_first_progress = INF
	_routed = false
	_planned = false


## Brings `frame` up to date. `progress` is the share of the blend's time that has passed.
func mix(a: Frame, b: Frame, progress: float, state: DirectorState) -> void:
	if not _planned:
		_plan(a, b)
	var weight: float = Maths.eased(progress, _curve)
	frame.position = a.position.lerp(b.position, weight)
	if _upright:
		frame.rotation = _level_turn.between(a.rotation, b.rotation, weight)
	else:
		frame.rotation = a.rotation * _part_of_turn(a.rotation.transposed() * b.rotation, weight)
	frame.fov_vertical = lerpf(a.fov_vertical, b.fov_vertical, weight)
	frame.fov_horizontal = Maths.widen(frame.fov_vertical, state.aspect)
	frame.near = lerpf(a.near, b.near, weight)
	frame.far = lerpf(a.far, b.far, weight)
	frame.cut = a.cut or b.cut
	frame.jump = a.jump or b.jump
	frame.focus_distance = a.focus_distance
	frame.f_stop = a.f_stop
	frame.mix_focus(b.focus_distance, b.f_stop, weight)
	frame.has_target = _holds_target
	if not _holds_target:
		return

	_ends.from = a.position
	_ends.to = b.position
	_ends.from_pivot = _pivot_of(a)
	_ends.to_pivot = _pivot_of(b)
	if _route == Transition.Route.CLEAR and state.obstacles != null and not _routed:
		_find_route(state, progress, maxf(a.near * _corner_of(a).length(), b.near * _corner_of(b).length()))
	frame.position = _path.at(_ends, weight)
	frame.target = _ends.pivot_at(weight)
	_put_target_at(_place_in(a, _ends.from_pivot).lerp(_place_in(b, _ends.to_pivot), weight), state.aspect)


func _plan(a: Frame, b: Frame) -> void:
	var from: Vector3 = Maths.angles_of(a.rotation).abs()
	var to: Vector3 = Maths.angles_of(b.rotation).abs()
	var reach: float = minf(_pivot_of(a).distance_to(a.position), _pivot_of(b).distance_to(b.position))
	var shared: bool = _faces_target(a) and _faces_target(b) and _pivot_of(a).distance_to(_pivot_of(b)) < reach / 10.0
	_planned = true
	_upright = from.z < 60.0 and to.z < 60.0
	_steep = from.x > 80.0 or to.x > 80.0
	_holds_target = shared or _route != Transition.Route.DIRECT


# A fraction of a turn, which goes the same way round as it did in the frame before. Quaternion.slerp would change to
# the shorter way.
func _part_of_turn(turn: Basis, weight: float) -> Basis:
	var whole: Quaternion = turn.get_rotation_quaternion()
	_turn = whole if whole.dot(_turn) >= 0.0 else -whole
	var axis: Vector3 = Vector3(_turn.x, _turn.y, _turn.z)
	return Basis(Maths.unit(axis, Vector3.UP), 2.0 * atan2(axis.length(), _turn.w) * weight)


# Chooses a clear path in the blend's second frame, which is the first to show how the two cameras are moving.
func _find_route(state: DirectorState, progress: float, radius: float) -> void:
	if _first_progress == INF:
		_first_ends.interpolate(_ends, _ends, 0.0)
		_first_progress = progress
	if progress > _first_progress:
		_router.first.interpolate(_first_ends, _ends, -_first_progress / (progress - _first_progress))
		_router.last.interpolate(_first_ends, _ends, (1.0 - _first_progress) / (progress - _first_progress))
		_router.find(state.obstacles, _curve, radius, _path)
		_routed = true


# Turns the frame so that its target is at a place in the picture.
func _put_target_at(place: Vector2, aspect: float) -> void:
	var to_target: Vector3 = Maths.unit(frame.target - frame.position, -frame.rotation.z)
	if _upright and not _steep:
		_framer.place = place
		_framer.set_lens(frame.fov_vertical, aspect, _level_turn.roll, Vector3.UP)
		var forward: Vector3 = _framer.on_place(to_target)
		var yaw: float = Maths.yaw_of(forward, Maths.yaw_of_view(frame.rotation))
		frame.rotation = Maths.rotation_of(yaw, Maths.pitch_of(forward), _level_turn.roll)
		return
	# With no horizon to keep, the camera makes the smallest turn that puts the target in its place.
	var seen: Vector3 = (Vector3(place.x, place.y, -1.0) * _corner_of(frame)).normalized()
	frame.rotation = Maths.swing(frame.rotation * seen, to_target, frame.rotation.y) * frame.rotation


static func _faces_target(view: Frame) -> bool:
	return view.has_target and (view.target - view.position).angle_to(-view.rotation.z) < deg_to_rad(75.0)


# The camera's target if that is in front of it, or else a point straight ahead.
static func _pivot_of(view: Frame) -> Vector3:
	if view.has_target and view.rotation.z.dot(view.target - view.position) < 0.0:
		return view.target
	return view.position - view.rotation.z * (view.focus_distance if view.focus_distance > 0.0 else Aimer.USUAL_FOCUS)


# Where a point is in the picture, from -1 to 1 rightwards and upwards.
static func _place_in(view: Frame, point: Vector3) -> Vector2:
	var seen: Vector3 = (point - view.position) * view.rotation / _corner_of(view)
	return Vector2(seen.x, seen.y) / maxf(-seen.z, 0.000000001)


# Half the picture's width and height at a depth of 1, and that depth.
static func _corner_of(view: Frame) -> Vector3:
	return Vector3(Maths.half_tan(view.fov_horizontal), Maths.half_tan(view.fov_vertical), 1.0)
