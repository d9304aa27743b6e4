# Aims a camera to keep a target at its chosen screen position, with the lens of one frame. All directions are unit
# vectors.

const Aim = preload("aim.gd")
const Maths = preload("maths.gd")

var _aim: Dictionary
var _half_width: float
var _half_height: float
var _roll: Basis
var _level: Basis


func _init(aim: Dictionary, fov_vertical: float, aspect: float, roll: float, up: Vector3) -> void:
	_aim = aim
	_half_height = Maths.half_tan(fov_vertical)
	_half_width = _half_height * aspect
	_roll = Maths.turn(Vector3.BACK, roll)
	_level = Maths.swing(up, Vector3.UP, Vector3.BACK)


# Returns what remains of `error` after one step of a first-order lag. `moved` is how far the goal moved, in a straight
# line, during the step.
static func lag_behind(error: Vector3, moved: Vector3, lag: float, seconds: float) -> Vector3:
	if lag <= 0.0:
		return Vector3.ZERO
	if seconds <= 0.0:
		return error - moved
	var left: float = exp(-seconds / lag)
	return error * left - moved * (lag / seconds * (1.0 - left))


# Returns the view direction that puts `target` at its chosen screen position.
func on_place(target: Vector3) -> Vector3:
	if _aim.screenX == 0.5 and _aim.screenY == 0.5 and not _remembers():
		return target
	return _putting(target, _aim.screenX, _aim.screenY)


# Returns the view direction after a frame in which the direction to the target changed. The frame is divided into small
# substeps, so the result does not depend on the frame rate.
func advance(forward: Vector3, target_before: Vector3, target: Vector3, seconds: float) -> Vector3:
	if not _remembers():
		return on_place(target)
	var steps := Maths.within(ceil(seconds * 120.0 - 0.000001), 1.0, 240.0)
	for done in range(int(steps)):
		var from := _into_dead_zone(forward, Maths.unit(Maths.mix(target_before, target, done / steps), target))
		var to := _into_dead_zone(forward, Maths.unit(Maths.mix(target_before, target, (done + 1) / steps), target))
		forward = Maths.unit(to + lag_behind(forward - from, to - from, _aim.damping, seconds / steps), target)
	return forward


func _remembers() -> bool:
	return _aim.deadWidth > 0.0 or _aim.deadHeight > 0.0 or _aim.damping > 0.0


func _putting(target: Vector3, x: float, y: float) -> Vector3:
	var seen: Vector3 = _roll * Vector3((2.0 * x - 1.0) * _half_width, (1.0 - 2.0 * y) * _half_height, -1.0)
	seen = seen.normalized()
	var to: Vector3 = _level * target
	# The pitch uses atan2 because, in float32, an arc sine of the height would be imprecise near the vertical.
	var flat: float = sqrt(Maths.greater(0.0, to.x * to.x + to.z * to.z - seen.x * seen.x))
	var pitch: float = (atan2(to.y, flat) - atan2(seen.y, -seen.z)) / Maths.DEGREE
	var yaw := Maths.yaw_of(to) - Maths.yaw_of(Maths.turn(Vector3.RIGHT, pitch) * seen)
	return _level.transposed() * -Maths.rotation_of(yaw, pitch).z


# Returns the view direction nearest to `forward` that has the target in the dead zone.
func _into_dead_zone(forward: Vector3, target: Vector3) -> Vector3:
	var seen: Vector3 = (Aim.look_along(_level * forward) * _roll).transposed() * (_level * target)
	var depth := Maths.greater(-seen.z, 0.000001)
	var x := _inside((1.0 + seen.x / depth / _half_width) / 2.0, _aim.screenX, _aim.deadWidth)
	var y := _inside((1.0 - seen.y / depth / _half_height) / 2.0, _aim.screenY, _aim.deadHeight)
	return _putting(target, x, y)


func _inside(value: float, middle: float, size: float) -> float:
	return Maths.within(value, middle - size / 2.0, middle + size / 2.0)
