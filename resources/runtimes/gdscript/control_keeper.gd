# Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes are
# kept until the stick is released or turned, so that the player walks on in the same direction.

const Maths = preload("maths.gd")

const RELEASED := 0.2
const TURNED := 30.0

var _yaw := 0.0
var _stick_angle  # Degrees to the left of forward while the stick is pushed, or else null.
var _kept  # The {yaw, stick_angle} from before a change of camera, or null.


# Notes the rotation of the frame on screen, and whether a change of camera began in it.
func see(rotation: Basis, changed: bool) -> void:
	if changed and _stick_angle != null and _kept == null:
		_kept = {"yaw": _yaw, "stick_angle": _stick_angle}
	_yaw = Maths.angles_of(rotation).yaw


# The level direction in which to move, no longer than 1.
func direction(right: float, forward: float) -> Vector3:
	var push: float = sqrt(right * right + forward * forward)
	var angle: float = atan2(-right, forward) / Maths.DEGREE
	_stick_angle = angle
	if push <= RELEASED:
		_stick_angle = null
	if _kept != null and (push <= RELEASED or abs(Maths.short_way(angle - _kept.stick_angle, 360.0)) > TURNED):
		_kept = null
	return Maths.heading((_yaw if _kept == null else _kept.yaw) + angle) * Maths.lesser(push, 1.0)
