## Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
## are kept until the stick is released or turned, so that the player walks on in the same direction.

const Maths = preload("../base/maths.gd")

const RELEASED: float = 0.2
const TURNED: float = 30.0

var _view: Basis
var _is_pushed: bool
var _stick_angle: float  # Degrees to the left of forward.
var _keeps: bool  # Whether the next two, which are from before a change of camera, still hold.
var _kept_view: Basis
var _kept_stick_angle: float


## Notes the rotation of the frame on screen, and whether a change of camera began in it.
func see(rotation: Basis, changed: bool) -> void:
	if changed and _is_pushed and not _keeps:
		_keeps = true
		_kept_view = _view
		_kept_stick_angle = _stick_angle
	_view = rotation


## The level direction in which to move, no longer than 1.
func direction(right: float, forward: float) -> Vector3:
	var push: float = sqrt(right * right + forward * forward)
	_stick_angle = rad_to_deg(atan2(-right, forward))
	_is_pushed = push > RELEASED
	_keeps = _keeps and _is_pushed and absf(Maths.short_way(_stick_angle - _kept_stick_angle, 360.0)) <= TURNED
	return Maths.heading(Maths.yaw_of_view(_kept_view if _keeps else _view) + _stick_angle) * minf(push, 1.0)
