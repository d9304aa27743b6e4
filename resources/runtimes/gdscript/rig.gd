# One run of a camera through its stages: body, collision, lens, aim and shake. In the project's space.

const Aim = preload("aim.gd")
const Body = preload("body.gd")
const Collider = preload("collider.gd")
const Frame = preload("frame.gd")
const Framer = preload("framer.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")
const Shake = preload("shake.gd")
const Space = preload("space.gd")
const Track = preload("track.gd")

const GRAVITY := 9.81
const BANK_SPAN := 0.5  # Seconds: wide enough to smooth over the step in curvature at each point.
const SMOOTHING := 0.3  # Seconds, of the subject's velocity.
const GROUP_SPARE := 1.1

var _camera: Dictionary
var _track: Track
var _space: Space
var _body: Body
var _collider: Collider
var _started := false
var _time := 0.0
var _subject_yaw := 0.0
var _watched := Vector3.ZERO  # What it looks at, before look-ahead.
var _trailing := Vector3.ZERO  # Where that was a moment ago, from there.
var _to_target := Vector3.ZERO
var _aim := Basis()  # Before roll and shake.

# Of the step in hand.
var _aspect := 1.0
var _aim_point := Vector3.ZERO
var _middles := []  # Of the subject and its group; empty without a group.
var _eye := Vector3.ZERO


func _init(camera: Dictionary, track: Track, space: Space) -> void:
	_camera = camera
	_track = track
	_space = space
	_body = Body.new(camera, track, space)
	_collider = Collider.new(camera.collision.mode, camera.collision.radius / space.unit, camera.collision.grace)


# `people` holds the feet of the subject and then of its group. Without `obstacles` there is no collision.
func step(people: Array, facing: Vector3, seconds: float, aspect: float, obstacles: Obstacles) -> Frame:
	_time += seconds
	_aspect = aspect
	_subject_yaw = Maths.yaw_of(facing, _subject_yaw)
	_aim_point = people[0] + Vector3.UP * (_camera.aimHeight / _space.unit)
	_middles = []
	if people.size() > 1:
		for feet in people:
			_middles.append(feet + Vector3.UP * _half_height())

	_body.advance(people[0], _subject_yaw, _time, seconds)
	_eye = _body.position
	var frame := Frame.new()
	if _camera.collision.mode != "off" and obstacles != null:
		_collider.advance(obstacles, _aim_point, _eye, seconds)
		_eye = _collider.position
		frame.jump = _collider.jumped
	var fov := _fov()
	var roll := _roll()
	_aim = _aimed(fov, roll, seconds)
	_started = true
	var rotation := _aim * Maths.turn(Vector3.BACK, roll)

	frame.time = _time
	frame.position = _eye
	frame.rotation = rotation * Shake.rotation_at(_camera.shake, _time)
	frame.fov_vertical = _vertical(_fov_for_group(fov, rotation))
	frame.fov_horizontal = Maths.widen(frame.fov_vertical, aspect)
	return frame


# Along the lens's own axis, with its keys and its dolly zoom.
func _fov() -> float:
	var lens: Dictionary = _camera.lens
	var fov: float = lens.fov if _track == null else _track.fov.value_at(_body.key_time, lens.fov)
	if lens.sizeDistance <= 0.0:
		return fov
	var factor: float = lens.sizeDistance / _space.unit / Maths.greater(_eye.distance_to(_aim_point), 0.000001)
	return Maths.within(Maths.widen(fov, factor), 1.0, Maths.greater(lens.widestFov, fov))


# With its keys, and leaning into the rail's bends as a cyclist would.
func _roll() -> float:
	if _track == null:
		return _camera.lens.roll
	var roll := _track.roll.value_at(_body.key_time, _camera.lens.roll)
	if _camera.body.type != "rail" or _camera.aim.type != "path" or _camera.aim.bank == 0.0:
		return roll
	var bend := (_on_rail(-BANK_SPAN) - _eye) + (_on_rail(BANK_SPAN) - _eye)
	var leftwards := bend.dot(_body.up.cross(_body.forward)) / (BANK_SPAN * BANK_SPAN)
	return roll + Maths.within(_camera.aim.bank * atan(leftwards / GRAVITY) / Maths.DEGREE, -80.0, 80.0)


func _aimed(fov: float, roll: float, seconds: float) -> Basis:
	var aim: Dictionary = _camera.aim
	var forward := _body.forward
	if aim.type == "subject":
		forward = _framed(_subject_target(seconds), fov, roll, seconds)
	elif aim.type == "point":
		forward = _framed(_space.to_project(Maths.vector(aim.target)), fov, roll, seconds)
	elif _camera.body.type == "fixed":
		return Maths.rotation_of(_camera.body.yaw, _camera.body.pitch)
	elif aim.type == "keys" and _track != null:
		return Maths.rotation_of(_track.yaw.value_at(_body.key_time), _track.pitch.value_at(_body.key_time))
	elif _camera.body.type == "rail" and aim.lookAhead > 0.0:
		var ahead := _on_rail(aim.lookAhead) - _body.position
		if ahead.length() > Maths.greater(0.0001, 4.0 * Maths.grain(_eye)):
			forward = ahead.normalized()
	if _started:
		return Aim.keep_looking(_aim, forward, _body.up, seconds)
	return Aim.look_along(forward, _body.up, _body.yaw)


func _framed(target: Vector3, fov: float, roll: float, seconds: float) -> Vector3:
	var before := _to_target if _started else _body.forward
	var gap := target - _eye
	_to_target = gap.normalized() if gap.length() > Maths.grain(_eye) else before
	var framer := Framer.new(_camera.aim, _vertical(fov), _aspect, roll, _body.up)
	return framer.advance(-_aim.z, before, _to_target, seconds) if _started else framer.on_place(_to_target)


# The subject's aim point or the middle of its group, led by its horizontal velocity.
func _subject_target(seconds: float) -> Vector3:
	var bounds := AABB(_aim_point if _middles.size() == 0 else _middles[0], Vector3.ZERO)
	for middle in _middles:
		bounds = bounds.expand(middle)
	var watched := bounds.position + bounds.size / 2.0
	if _started:
		_trailing = Framer.lag_behind(_trailing, watched - _watched, SMOOTHING, seconds)
	_watched = watched
	return watched - Maths.across(_trailing, Vector3.UP) * (_camera.aim.lookAhead / SMOOTHING)


# Widened if need be to take in the whole group.
func _fov_for_group(fov: float, rotation: Basis) -> float:
	var half := 0.0
	for middle in _middles:
		var seen: Vector3 = rotation.transposed() * (middle - _eye)
		half = Maths.greater(half, Maths.greater(_edge(seen.y, -seen.z), _edge(seen.x, -seen.z) / _aspect))
	if _camera.lens.fovAxis != "vertical":
		half *= _aspect
	return Maths.greater(fov, Maths.lesser(2.0 * atan(GROUP_SPARE * half) / Maths.DEGREE, _camera.lens.widestFov))


# The tangent of the angle from the view's axis to the far side of a member of the group.
func _edge(aside: float, depth: float) -> float:
	var distance := Vector2(aside, depth).length()
	var spread: float = asin(_half_height() / distance) if distance > _half_height() else PI / 2.0
	return tan(Maths.lesser(atan2(abs(aside), depth) + spread, 89.0 * Maths.DEGREE))


func _half_height() -> float:
	return _camera.height / _space.unit / 2.0


func _vertical(fov: float) -> float:
	return fov if _camera.lens.fovAxis == "vertical" else Maths.widen(fov, 1.0 / _aspect)


func _on_rail(seconds_from_now: float) -> Vector3:
	return _track.position_at(_track.place_at_time(_time + seconds_from_now))
