# A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject.

const BodyInput = preload("body_input.gd")
const Maths = preload("maths.gd")
const Mount = preload("mount.gd")

const DRIFT_LAG := 0.5  # Seconds in which the drift back behind the subject makes up 63% of the way.

var _started := false
var _yaw := 0.0
var _pitch := 0.0
var _idle_for := 0.0
var _aim := Vector3.ZERO


func step(mount: Mount, input: BodyInput) -> void:
	var body := input.setup.body
	_turn_view(body, input)
	if _started:
		mount.spring.advance(input.aim_point() - _aim, body.stiffness, input.seconds)
	else:
		mount.rest_at(input.aim_point())
	_aim = input.aim_point()
	_started = true
	mount.look_along(_yaw, _pitch)
	mount.ideal = _aim + Maths.rotation_of(_yaw, _pitch) * Vector3(body.shoulder, 0.0, body.distance)
	mount.position = mount.ideal + mount.spring.offset


# Applies the player's input, or else drifts back behind the subject once there has been none for long enough.
func _turn_view(body: Dictionary, input: BodyInput) -> void:
	if not _started or input.waiting:
		_yaw = input.subject_yaw
		_pitch = _allowed(body, body.pitch)
		return
	_idle_for = 0.0 if input.look_yaw != 0.0 or input.look_pitch != 0.0 else _idle_for + input.seconds
	_yaw += input.look_yaw
	_pitch = _allowed(body, _pitch + input.look_pitch)
	if body.recentre > 0.0:
		var past: float = _idle_for - body.recentre
		var share: float = 1.0 - exp((_drifted(past - input.seconds) - _drifted(past)) / DRIFT_LAG)
		_yaw += Maths.short_way(input.subject_yaw - _yaw, 360.0) * share
		_pitch += (_allowed(body, body.pitch) - _pitch) * share


static func _allowed(body: Dictionary, pitch: float) -> float:
	return Maths.greater(Maths.lesser(pitch, body.maxPitch), body.minPitch)


# The drift gathers speed over its first second. This is how long it has gone on, counted at full speed.
static func _drifted(seconds: float) -> float:
	return Maths.greater(seconds, 0.0) * seconds / 2.0 if seconds < 1.0 else seconds - 0.5
