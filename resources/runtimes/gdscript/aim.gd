# Rotations that look along a direction with a level horizon. All directions are unit vectors.

const Maths = preload("maths.gd")

const TWIST_PER_DEGREE_SWUNG := 4.0
const TWIST_PER_SECOND := 60.0


# Returns the rotation that looks along the unit vector `forward` with a level horizon. If `forward` is straight up or
# down, `yaw` gives the heading.
static func look_along(forward: Vector3, up: Vector3 = Vector3.UP, yaw: float = 0.0) -> Basis:
	var rotation := Maths.rotation_of(Maths.yaw_of(forward, yaw), Maths.pitch_of(forward))
	return Maths.turn(forward, _tilt_from(rotation, up)) * rotation


# Turns a camera to look along `forward`, keeping its horizon as level as possible. A level horizon would need an
# instant half turn as the view passes straight up or down. So the camera may twist only in proportion to how far its
# view swings, plus a little for each second, and it passes through the vertical tilted.
static func keep_looking(before: Basis, forward: Vector3, up: Vector3, seconds: float) -> Basis:
	var carried := Maths.swing(-before.z, forward, before.y) * before
	var most := TWIST_PER_DEGREE_SWUNG * Maths.angle_between(-before.z, forward) + TWIST_PER_SECOND * seconds
	return (Maths.turn(forward, Maths.within(_tilt_from(carried, up), -most, most)) * carried).orthonormalized()


# Returns the angle in degrees about the view axis that turns a camera's top towards `up`, or 0 if the camera looks
# along `up`.
static func _tilt_from(rotation: Basis, up: Vector3) -> float:
	var right := up.cross(rotation.z)
	if right.length() < Maths.DUST:
		return 0.0
	return atan2(rotation.z.dot(right.cross(rotation.x)), rotation.x.dot(right)) / Maths.DEGREE
