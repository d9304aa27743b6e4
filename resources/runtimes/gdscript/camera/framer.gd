## Aims a camera to keep a target at its chosen screen position, with the lens of one frame. All directions are unit
## vectors.

const Aim = preload("aim.gd")
const Maths = preload("../base/maths.gd")

## Where the target belongs, from -1 to 1 rightwards and upwards.
var place: Vector2
## How far the target may stray to each side of its place, on the same scale.
var dead_zone: Vector2
var damping: float

var _half: Vector2  # Half the picture's width and height at a depth of 1.
var _roll: Basis
var _level: Basis


func set_lens(fov_vertical: float, aspect: float, roll: float, up: Vector3) -> void:
	_half = Vector2(aspect, 1.0) * tan(deg_to_rad(fov_vertical) / 2.0)
	_roll = Basis.IDENTITY if roll == 0.0 else Basis(Vector3.BACK, deg_to_rad(roll))
	_level = Basis.IDENTITY if up == Vector3.UP else Maths.swing(up, Vector3.UP, Vector3.BACK)


## Whether the target is simply kept in the middle of the picture, which needs no lens.
func is_plain() -> bool:
	return place == Vector2.ZERO and dead_zone == Vector2.ZERO and damping <= 0.0


## Returns the view direction that puts `target` at its chosen screen position.
func on_place(target: Vector3) -> Vector3:
	return target if is_plain() else _putting(target, place)


## Returns the view direction after a frame in which the direction to the target changed. The frame is divided into
## small substeps, so the result does not depend on the frame rate.
func advance(forward: Vector3, target_before: Vector3, target: Vector3, seconds: float) -> Vector3:
	if dead_zone == Vector2.ZERO and damping <= 0.0:
		return on_place(target)
	var steps: int = clampi(ceili(seconds * 120.0 - 0.000001), 1, 240)
	var earlier: Vector3 = target_before
	for done: int in steps:
		var later: Vector3 = Maths.unit(target_before.lerp(target, (done + 1.0) / steps), target)
		var view: Basis = _level.transposed() * Aim.look_along(_level * forward, Vector3.UP) * _roll
		var to: Vector3 = _into_dead_zone(view, later)
		if damping > 0.0:
			var from: Vector3 = _into_dead_zone(view, earlier)
			to += Maths.lag_behind(forward - from, to - from, damping, seconds / steps)
		forward = Maths.unit(to, target)
		earlier = later
	return forward


func _putting(target: Vector3, at: Vector2) -> Vector3:
	var seen: Vector3 = (_roll * Vector3(at.x * _half.x, at.y * _half.y, -1.0)).normalized()
	var to: Vector3 = _level * target
	# The pitch uses atan2 because, in float32, an arc sine of the height would be imprecise near the vertical.
	var flat: float = sqrt(maxf(0.0, to.x * to.x + to.z * to.z - seen.x * seen.x))
	var pitch: float = atan2(to.y, flat) - atan2(seen.y, -seen.z)
	var pitched: Vector3 = Vector3(seen.x, 0.0, seen.y * sin(pitch) + seen.z * cos(pitch))
	var yaw: float = deg_to_rad(Maths.yaw_of(to) - Maths.yaw_of(pitched))
	return Vector3(-sin(yaw) * cos(pitch), sin(pitch), -cos(yaw) * cos(pitch)) * _level


# Returns the view direction nearest to that of `view` that has the target in the dead zone.
func _into_dead_zone(view: Basis, target: Vector3) -> Vector3:
	var seen: Vector3 = target * view
	var at: Vector2 = Vector2(seen.x, seen.y) / (_half * maxf(-seen.z, 0.000001))
	return _putting(target, at.clamp(place - dead_zone, place + dead_zone))
