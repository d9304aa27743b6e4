extends "body.gd"
## A camera that never turns. It moves to keep its subject in the dead zone, and backs away to hold a group.

const SPARE: float = 1.1

var _half: Vector2  # Half the picture's width and height at a depth of 1.
var _place: Vector2  # This and `_dead_zone` are as in framer.gd.
var _dead_zone: Vector2


func step(input: RigInput) -> void:
	var setup: Setup = input.setup
	yaw = setup.body_yaw
	pitch = setup.body_pitch
	rotation = Maths.rotation_of(yaw, pitch)
	var axes: Basis = Maths.rotation_of(yaw, pitch, setup.lens_roll)
	forward = -axes.z
	_half = Vector2(input.aspect, 1.0) * Maths.half_tan(setup.vertical(input.fov, input.aspect))
	_place = Vector2(2.0 * setup.aim_screen_x - 1.0, 1.0 - 2.0 * setup.aim_screen_y)
	_dead_zone = Vector2(setup.aim_dead_width, setup.aim_dead_height)
	var target: Vector3 = input.watched_point()
	var depth: float = setup.body_distance
	if input.group_size > 0:
		for index: int in input.group_size + 1:
			depth = maxf(depth, _depth_to_fit((input.middle_of(index) - target) * axes, input.radius_of(index)))

	var goal: Vector3 = Vector3(-_place.x * _half.x, -_place.y * _half.y, 1.0) * depth
	if input.started:
		var most: Vector3 = Vector3(_dead_zone.x * _half.x, _dead_zone.y * _half.y, 0.0) * absf(depth)
		goal += ((ideal - target) * axes - goal).clamp(-most, most)
	pull_to(target + axes * goal, input)


# A member of a group is a ball, which must fit between the far edge of the dead zone and the picture's edge. `seen` is
# its offset from the target, along the camera's axes.
func _depth_to_fit(seen: Vector3, radius: float) -> float:
	var depth: float = -INF
	for axis: int in 2:
		var ball: float = radius * sqrt(1.0 + _half[axis] * _half[axis])
		for side: int in range(-1, 2, 2):
			var room: float = maxf(1.0 - side * _place[axis] - _dead_zone[axis], 0.1) * _half[axis]
			depth = maxf(depth, SPARE * (side * seen[axis] + ball + seen.z * _half[axis]) / room)
	return depth
