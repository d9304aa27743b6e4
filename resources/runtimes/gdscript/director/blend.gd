## Mixes the frames of two cameras over the length of one transition. A level horizon stays level, and whatever both
## cameras look at moves straight from one of its places in the picture to the other.

const Aimer = preload("../camera/aimer.gd")
const BlendPath = preload("blend_path.gd")
const ClearRoute = preload("clear_route.gd")
const Frame = preload("../frame.gd")
const Framer = preload("../camera/framer.gd")
const LevelTurn = preload("../base/level_turn.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Transition = preload("transition.gd")

## The guard's probe is a little smaller than a camera's, which may be resting on a wall.
const GUARD_PROBE: float = 0.95

## The latest result.
var frame: Frame = Frame.new()
## Whether its rotation is the player's own view, which a blend must not disturb.
var shows_view: bool
## Whether an automatic blend has found no way past the level, and must end with a cut.
var is_blocked: bool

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
var _arcs: bool
var _detours: bool  # Whether the path has been searched for.
var _last: Vector3  # The place that the guard last saw, or Obstacles.NOWHERE.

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
	_arcs = route == Transition.Route.AROUND or route == Transition.Route.CLEAR
	_path.shape(_arcs, 0.0, Vector3.ZERO, Vector3.ZERO)
	_level_turn.restart()
	_turn = Quaternion.IDENTITY
	_first_progress = INF
	_routed = false
	_planned = false
	_detours = false
	_last = Obstacles.NOWHERE
	is_blocked = false


## Moves what the blend remembers along with its cameras.
func carry(by: Transform3D) -> void:
	frame.position = by * frame.position
	if _last != Obstacles.NOWHERE:
		_last = by * _last
	_first_ends.carry(by)
	_path.early = by.basis * _path.early
	_path.late = by.basis * _path.late


## Brings `frame` up to date. `progress` is the share of the blend's time that has passed, and `are_views` is whether
## both frames show the player's view. `obstacles` may be null.
func mix(a: Frame, b: Frame, progress: float, are_views: bool, aspect: float, obstacles: Obstacles) -> void:
	if not _planned:
		_plan(a, b)
	var weight: float = Maths.eased(progress, _curve)
	frame.position = a.position.lerp(b.position, weight)
	if _upright:
		frame.rotation = _level_turn.between(a.rotation, b.rotation, weight)
	else:
		frame.rotation = a.rotation * _part_of_turn(a.rotation.transposed() * b.rotation, weight)
	frame.fov_vertical = lerpf(a.fov_vertical, b.fov_vertical, weight)
	frame.fov_horizontal = Maths.widen(frame.fov_vertical, aspect)
	frame.near = lerpf(a.near, b.near, weight)
	frame.far = lerpf(a.far, b.far, weight)
	frame.cut = a.cut or b.cut
	frame.jump = a.jump or b.jump
	frame.focus_distance = a.focus_distance
	frame.f_stop = a.f_stop
	frame.mix_focus(b.focus_distance, b.f_stop, weight)
	frame.black = lerpf(a.black, b.black, weight)
	frame.time_scale = lerpf(a.time_scale, b.time_scale, weight)
	shows_view = are_views and not _arcs

	_ends.from = a.position
	_ends.to = b.position
	_ends.from_pivot = _pivot_of(a)
	_ends.to_pivot = _pivot_of(b)
	var is_guarded: bool = _route == Transition.Route.AUTO and obstacles != null
	if not _routed and ((is_guarded and not shows_view) or (_route == Transition.Route.CLEAR and obstacles != null)):
		_find_route(obstacles, progress, maxf(a.near_radius(), b.near_radius()))
	frame.has_target = _holds_target or _detours
	frame.target = _ends.pivot_at(weight)
	if frame.has_target and not shows_view:
		frame.position = _path.at(_ends, weight)
		_put_target_at(_place_in(a, _ends.from_pivot).lerp(_place_in(b, _ends.to_pivot), weight), aspect)
	if is_guarded:
		_guard(obstacles)


# The route is planned for cameras that keep moving as they began. This notices when they have not, and the blend is
# about to touch the level.
func _guard(obstacles: Obstacles) -> void:
	if _last != Obstacles.NOWHERE and not frame.cut:
		is_blocked = is_blocked or obstacles.sweep(_last, frame.position, GUARD_PROBE * frame.near_radius())
	_last = frame.position


func _plan(a: Frame, b: Frame) -> void:
	var from: Vector3 = Maths.angles_of(a.rotation).abs()
	var to: Vector3 = Maths.angles_of(b.rotation).abs()
	var reach: float = minf(_pivot_of(a).distance_to(a.position), _pivot_of(b).distance_to(b.position))
	var shared: bool = _faces_target(a) and _faces_target(b) and _pivot_of(a).distance_to(_pivot_of(b)) < reach / 10.0
	_planned = true
	_upright = from.z < 60.0 and to.z < 60.0
	_steep = from.x > 80.0 or to.x > 80.0
	_holds_target = shared or _arcs


# A fraction of a turn, which goes the same way round as it did in the frame before. Quaternion.slerp would change to
# the shorter way.
func _part_of_turn(turn: Basis, weight: float) -> Basis:
	var whole: Quaternion = turn.get_rotation_quaternion()
	_turn = whole if whole.dot(_turn) >= 0.0 else -whole
	var axis: Vector3 = Vector3(_turn.x, _turn.y, _turn.z)
	return Basis(Maths.unit(axis, Vector3.UP), 2.0 * atan2(axis.length(), _turn.w) * weight)


# Chooses a clear path in the blend's second frame, which is the first to show how the two cameras are moving.
func _find_route(obstacles: Obstacles, progress: float, radius: float) -> void:
	if _first_progress == INF:
		_first_ends.interpolate(_ends, _ends, 0.0)
		_first_progress = progress
	if progress > _first_progress:
		_router.first.interpolate(_first_ends, _ends, -_first_progress / (progress - _first_progress))
		_router.last.interpolate(_first_ends, _ends, (1.0 - _first_progress) / (progress - _first_progress))
		_routed = true
		var is_automatic: bool = _route == Transition.Route.AUTO
		_detours = not (is_automatic and _router.is_straight_clear(obstacles, _curve, radius))
		is_blocked = _detours and not _router.find(obstacles, _curve, radius, _path) and is_automatic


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
