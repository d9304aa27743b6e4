## The stage of a camera that decides which way it looks.

const Aim = preload("aim.gd")
const AimTrack = preload("aim_track.gd")
const Body = preload("../bodies/body.gd")
const Frame = preload("../frame.gd")
const Framer = preload("framer.gd")
const Lens = preload("lens.gd")
const Maths = preload("../base/maths.gd")
const RigInput = preload("rig_input.gd")
const Setup = preload("setup.gd")
const Track = preload("../rails/track.gd")

## Seconds over which the subject's velocity is smoothed.
const SMOOTHING: float = 0.3
## The metres at which a camera focuses when it aims at nothing and has no subject.
const USUAL_FOCUS: float = 10.0

var _framer: Framer = Framer.new()
var _track: AimTrack = AimTrack.new(_framer)
var _watches: bool  # Whether the camera turns to follow a target.
var _has_watched: bool  # Whether the next three are from the step before.
var _to_target: Vector3
var _watched: Vector3  # The aim target before look-ahead.
var _trailing: Vector3  # The aim target delayed by SMOOTHING, as an offset from `_watched`.


func retune(setup: Setup) -> void:
	_watches = setup.aim_type in [Setup.AimType.POINT, Setup.AimType.SUBJECT] and not setup.owns_aim
	_has_watched = _has_watched and _watches


func carry(by: Transform3D) -> void:
	_watched = by * _watched
	_trailing = by.basis * _trailing
	_to_target = by.basis * _to_target


## Returns the camera's own rotation at `eye`, before keys, roll and shake, unless its body owns the aim. `before` is
## that of the step before.
func turned(before: Basis, input: RigInput, body: Body, lens: Lens, eye: Vector3) -> Basis:
	var setup: Setup = input.setup
	if _watches:
		_tune_framer(input, body, lens)
		return _looking(before, _framed_forward(-before.z, input, body, eye), input, body)
	if setup.aims_itself:
		return body.rotation
	if setup.aim_type == Setup.AimType.KEYS and setup.track != null:
		return Maths.rotation_of(setup.track.yaw.value_at(body.key_time), setup.track.pitch.value_at(body.key_time))
	return _looking(before, _path_forward(input, body), input, body)


## Applies the camera's yaw and pitch keys and its aim track to a frame that has been aimed.
func play_keys(input: RigInput, body: Body, lens: Lens, frame: Frame) -> void:
	frame.rotation = _with_keys(frame.rotation, input)
	if not input.setup.targets.is_empty():
		_tune_framer(input, body, lens)
		var along: Basis = body.rotation if input.setup.aims_itself else Aim.look_along(body.forward, body.up, body.yaw)
		_track.step(input, _with_keys(along, input), body.up, frame)


static func _looking(before: Basis, forward: Vector3, input: RigInput, body: Body) -> Basis:
	if input.started:
		return Aim.keep_looking(before, forward, body.up, input.seconds)
	return Aim.look_along(forward, body.up, body.yaw)


func _framed_forward(forward: Vector3, input: RigInput, body: Body, eye: Vector3) -> Vector3:
	var carries_on: bool = input.started and _has_watched
	var before: Vector3 = _to_target if carries_on else body.forward
	var at_subject: bool = input.setup.aim_type == Setup.AimType.SUBJECT
	var watched: Vector3 = input.watched_point() if at_subject else input.setup.aim_target
	var gap: Vector3 = watched - eye
	if carries_on and at_subject and input.setup.aim_look_ahead > 0.0:
		_trailing = Maths.lag_behind(_trailing, watched - _watched, SMOOTHING, input.seconds)
		gap -= _trailing.slide(Vector3.UP) * (input.setup.aim_look_ahead / SMOOTHING)
	else:
		_trailing = Vector3.ZERO
	_has_watched = true
	_watched = watched
	_to_target = gap.normalized() if gap.length() > Maths.grain(eye) else before
	if not input.started:
		return _framer.on_place(_to_target)
	return _framer.advance(forward, before, _to_target, input.seconds)


static func _path_forward(input: RigInput, body: Body) -> Vector3:
	var seconds: float = input.setup.aim_look_ahead
	if seconds <= 0.0 or not input.setup.rides_by_time:
		return body.forward
	var track: Track = input.setup.track
	if track.has_turns:
		return track.mean_direction_ahead(input.time, seconds)
	var ahead: Vector3 = track.position_at_time(input.time + seconds) - body.position
	return ahead.normalized() if ahead.length() > maxf(0.0001, 4.0 * Maths.grain(body.position)) else body.forward


func _tune_framer(input: RigInput, body: Body, lens: Lens) -> void:
	var setup: Setup = input.setup
	var x: float = setup.aim_screen_x
	var y: float = setup.aim_screen_y
	if setup.has_keys:
		x = setup.screen_x_keys.value_at(input.time, x)
		y = setup.screen_y_keys.value_at(input.time, y)
	_framer.place = Vector2(2.0 * x - 1.0, 1.0 - 2.0 * y)
	_framer.dead_zone = Vector2(setup.aim_dead_width, setup.aim_dead_height)
	_framer.damping = setup.aim_damping
	if not _framer.is_plain():
		_framer.set_lens(setup.vertical(lens.fov, input.aspect), input.aspect, lens.roll, body.up)


# Puts the camera's yaw and pitch keys in place of a rotation's own.
static func _with_keys(rotation: Basis, input: RigInput) -> Basis:
	var setup: Setup = input.setup
	if not setup.yaw_keys.has_keys and not setup.pitch_keys.has_keys:
		return rotation
	var own: Vector3 = Maths.angles_of(rotation)
	var yaw: float = setup.yaw_keys.value_at(input.time, own.y)
	return Maths.rotation_of(yaw, setup.pitch_keys.value_at(input.time, own.x), own.z)
