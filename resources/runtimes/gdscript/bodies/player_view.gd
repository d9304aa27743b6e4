extends "body.gd"
## The part of a body that the player turns. Its `yaw` and `pitch` are the view, which is measured from the rig's tilt.

## Seconds in which the drift back behind the subject makes up 63% of the way, and the same for the turn to a lock.
const DRIFT_LAG: float = 0.5
const LOCK_LAG: float = 0.15
## How far from the middle of the picture a point that is locked on to may be, as a share of the vertical FOV.
const LOCK_ROOM: float = 0.3

## Whether the player's look or a lock turned the view in the latest frame.
var steered: bool
## The rig keeps these settings up to date.
var body_pitch: float
var body_min_pitch: float
var body_max_pitch: float
var body_recentre: float
var body_distance: float
var lens_fov: float

var _idle_for: float  # Seconds since the player last turned the view.


## Turns the view for one frame by the player's look, or by the drift back behind the subject.
func turn(left: float, upwards: float, subject_yaw: float, seconds: float) -> void:
	steered = left != 0.0 or upwards != 0.0
	_idle_for = 0.0 if steered else _idle_for + seconds
	yaw = fmod(yaw + left, 360.0)  # A Basis is made from float32 angles, so whole turns would cost precision.
	pitch += upwards
	if pitch > body_max_pitch or pitch < body_min_pitch:
		pitch = _allowed(pitch)
	if body_recentre > 0.0 and _idle_for > body_recentre:
		var past: float = _idle_for - body_recentre
		var share: float = 1.0 - exp((_drifted(past - seconds) - _drifted(past)) / DRIFT_LAG)
		yaw += Maths.short_way(subject_yaw - yaw, 360.0) * share
		pitch = lerpf(pitch, _allowed(body_pitch), share)


## Does the work of `turn` in a frame in which the camera starts, waits, is given a view or is locked on.
func turn_as_cued(input: RigInput, left: float, upwards: float) -> void:
	if input.has_view or input.waiting or not started:
		yaw = input.view_yaw if input.has_view else input.subject_yaw
		pitch = _allowed(input.view_pitch if input.has_view else body_pitch)
		steered = false
		_idle_for = 0.0
	if input.waiting:
		return
	if input.is_locked:
		_turn_to_lock(input)
	else:
		turn(left, upwards, input.subject_yaw, 0.0 if input.holds_view else input.seconds)


# The pitch leaves its usual value only as far as it must to keep the point well inside the picture.
func _turn_to_lock(input: RigInput) -> void:
	var offset: Vector3 = (input.lock - input.anchor) * input.tilt
	var share: float = 1.0 - exp(-input.seconds / LOCK_LAG)
	var level: float = Vector2(offset.x, offset.z).length()
	# Within a metre the turn weakens, so that a target which passes overhead does not spin the view.
	yaw += Maths.short_way(Maths.yaw_of(offset.normalized(), yaw) - yaw, 360.0) * share * minf(level, 1.0)
	var elevation: float = rad_to_deg(atan2(offset.y, level + absf(body_distance) / 2.0))
	var room: float = LOCK_ROOM * input.setup.vertical(lens_fov, input.aspect)
	pitch = _allowed(lerpf(pitch, _allowed(clampf(body_pitch, elevation - room, elevation + room)), share))
	steered = true
	_idle_for = 0.0


func _allowed(angle: float) -> float:
	return maxf(minf(angle, body_max_pitch), body_min_pitch)


# The drift gathers speed over its first second. This is how long it has gone on, counted at full speed.
static func _drifted(seconds: float) -> float:
	return maxf(seconds, 0.0) * seconds / 2.0 if seconds < 1.0 else seconds - 0.5
