## Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
## are kept until the stick is released or turned, or the player looks round, so that the player walks on in the same
## direction.

const Maths = preload("../base/maths.gd")

const RELEASED: float = 0.2
const TURNED: float = 30.0

var _view: Basis
var _up: Vector3 = Vector3.UP
var _is_pushed: bool
var _stick_angle: float  # Degrees to the left of forward.
var _keeps: bool  # Whether the next two, which are from before a change of camera, still hold.
var _kept_yaw: float
var _kept_stick_angle: float


## Notes the rotation of the frame on screen, whether a change of camera began in it, and whether the player turned the
## live camera. The player moves at right angles to `up`.
func see(rotation: Basis, changed: bool, steered: bool, up: Vector3) -> void:
	if steered:
		_keeps = false
	elif changed and _is_pushed and not _keeps:
		_keeps = true
		_kept_yaw = Maths.yaw_of_view(_ground().transposed() * _view)
		_kept_stick_angle = _stick_angle
	_view = rotation
	_up = up


## Turns the axes with a player who has been carried round.
func carry(yaw: float) -> void:
	_view = _view.rotated(_up, deg_to_rad(yaw))
	_kept_yaw += yaw


## The direction in which to move along the ground, no longer than 1.
func direction(right: float, forward: float) -> Vector3:
	if not is_finite(right + forward):
		return Vector3.ZERO
	var push: float = sqrt(right * right + forward * forward)
	_stick_angle = rad_to_deg(atan2(-right, forward))
	_is_pushed = push > RELEASED
	_keeps = _keeps and _is_pushed and absf(Maths.short_way(_stick_angle - _kept_stick_angle, 360.0)) <= TURNED
	var ground: Basis = _ground()
	var yaw: float = _kept_yaw if _keeps else Maths.yaw_of_view(ground.transposed() * _view)
	return ground * Maths.heading(yaw + _stick_angle) * minf(push, 1.0)


# Turns the world's up to the player's.
func _ground() -> Basis:
	return Basis.IDENTITY if _up == Vector3.UP else Maths.swing(Vector3.UP, _up, Vector3.BACK)
