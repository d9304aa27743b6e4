# Looking along a direction with a level horizon. Directions are of unit length.

const Maths = preload("maths.gd")

const TWIST_PER_DEGREE_SWUNG := 4.0
const TWIST_PER_SECOND := 60.0


# Straight up or down, `yaw` says which way round.
static func look_along(forward: Vector3, up: Vector3 = Vector3.UP, yaw: float = 0.0) -> Basis:
	var pitch: float = atan2(forward.y, Vector2(forward.x, forward.z).length()) / Maths.DEGREE
	var rotation := Maths.rotation_of(Maths.yaw_of(forward, yaw), pitch)
	return Maths.turn(forward, _tilt_from(rotation, up)) * rotation


# A level horizon demands half a turn in an instant as the view passes straight up or down. So the camera may only
# twist in proportion to how far its view swings, and a little with time: near the pole it is carried through.
static func keep_looking(before: Basis, forward: Vector3, up: Vector3, seconds: float) -> Basis:
	var carried := Maths.swing(-before.z, forward, before.y) * before
	var most := TWIST_PER_DEGREE_SWUNG * Maths.angle_between(-before.z, forward) + TWIST_PER_SECOND * seconds
	return (Maths.turn(forward, Maths.within(_tilt_from(carried, up), -most, most)) * carried).orthonormalized()


# The turn about its view that puts a camera's top towards `up`; none when it looks along `up`.
static func _tilt_from(rotation: Basis, up: Vector3) -> float:
	var right := up.cross(rotation.z)
	if right.length() < Maths.DUST:
		return 0.0
	return atan2(rotation.z.dot(right.cross(rotation.x)), rotation.x.dot(right)) / Maths.DEGREE
