## A platform carries the player a little in each physics tick, and interpolation spreads that over the pictures until
## the next. This spreads the cameras' carry in the same way.

const LiveBase = preload("../live_base.gd")

## A carry of more metres or more degrees than these is a jump, such as through a portal.
const LONGEST: float = 1.0
const WIDEST: float = 15.0

var _tick: int
var _of_tick: Vector4  # This and `_left` have an offset, and then a yaw.
var _left: Vector4


static func suits(offset: Vector3, yaw: float) -> bool:
	return offset.length() <= LONGEST and absf(yaw) <= WIDEST


func add(offset: Vector3, yaw: float) -> void:
	if _tick != Engine.get_physics_frames():
		_tick = Engine.get_physics_frames()
		_of_tick = Vector4.ZERO
	var carry: Vector4 = Vector4(offset.x, offset.y, offset.z, yaw)
	_of_tick += carry
	_left += carry


## Carries a runner as far as this frame's picture has got. Returns whether there is further to go.
func advance(runner: LiveBase) -> bool:
	var is_under_way: bool = _tick == Engine.get_physics_frames() and not Engine.is_in_physics_frame()
	var kept: Vector4 = _of_tick * (1.0 - Engine.get_physics_interpolation_fraction() if is_under_way else 0.0)
	var due: Vector4 = _left - kept
	_left = kept
	runner.carry(Vector3(due.x, due.y, due.z), due.w)
	return is_under_way
