# A camera that never turns. It moves to keep its subject in the dead zone, and backs away to hold a group.

const BodyInput = preload("body_input.gd")
const Maths = preload("maths.gd")
const Mount = preload("mount.gd")

const SPARE := 1.1


func step(mount: Mount, input: BodyInput) -> void:
	var body := input.setup.body
	var aim := input.setup.aim
	var rotation := Maths.rotation_of(body.yaw, body.pitch, input.setup.lens.roll)
	var half := Vector2(input.aspect, 1.0) * Maths.half_tan(input.vertical(input.setup.lens.fov))
	var place := Vector2(2.0 * aim.screenX - 1.0, 1.0 - 2.0 * aim.screenY)
	var dead := Vector2(aim.deadWidth, aim.deadHeight)
	var target := input.watched_point()

	# Each member of a group is a ball, which must fit between the far edge of the dead zone and the picture's edge.
	var depth: float = body.distance
	for middle in input.middles():
		var seen: Vector3 = rotation.transposed() * (middle - target)
		for axis in range(2):
			var ball: float = input.setup.subject_height / 2.0 * sqrt(1.0 + half[axis] * half[axis])
			for side in [-1.0, 1.0]:
				var room: float = Maths.greater(1.0 - side * place[axis] - dead[axis], 0.1) * half[axis]
				depth = Maths.greater(depth, SPARE * (side * seen[axis] + ball + seen.z * half[axis]) / room)

	var goal := Vector3(-place.x * half.x, -place.y * half.y, 1.0) * depth
	if mount.placed:
		var stay: Vector3 = rotation.transposed() * (mount.ideal - target) - goal
		for axis in range(2):
			var most: float = dead[axis] * half[axis] * abs(depth)
			goal[axis] += Maths.within(stay[axis], -most, most)
	mount.look_along(body.yaw, body.pitch)
	mount.pull_to(target + rotation * goal, body.stiffness, input.seconds)
