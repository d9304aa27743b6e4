## Rotations that look along a direction with a level horizon. All directions are unit vectors.

const Maths = preload("../base/maths.gd")

const TWIST_PER_RADIAN_SWUNG: float = 4.0
const TWIST_PER_SECOND: float = PI / 3.0


## Returns the rotation that looks along `forward` with a level horizon. If `forward` is along `up`, `yaw` gives the
## heading.
static func look_along(forward: Vector3, up: Vector3, yaw: float = 0.0) -> Basis:
	var right: Vector3 = forward.cross(up)
	if right.length() < Maths.DUST:
		return Maths.rotation_of(Maths.yaw_of(forward, yaw), Maths.pitch_of(forward))
	var top: Vector3 = right.cross(forward).normalized()
	return Basis(forward.cross(top), top, -forward)


## Turns a camera to look along `forward`, keeping its horizon as level as possible. A level horizon would need an
## instant half turn as the view passes straight up or down. So the camera may twist only in proportion to how far its
## view swings, plus a little for each second, and it passes through the vertical tilted.
static func keep_looking(before: Basis, forward: Vector3, up: Vector3, seconds: float) -> Basis:
	# The shortest swing of the view carries the camera's right-hand side to its reflection in this plane.
	var halfway: Vector3 = forward - before.z
	var right: Vector3 = -before.x if halfway.length() < Maths.DUST else before.x.bounce(halfway.normalized())
	var level: Vector3 = forward.cross(up)
	if level.length() >= Maths.DUST:
		var tilt: float = right.signed_angle_to(level, forward)
		var most: float = TWIST_PER_RADIAN_SWUNG * forward.angle_to(-before.z) + TWIST_PER_SECOND * seconds
		right = level if absf(tilt) <= most else right.rotated(forward, signf(tilt) * most)
	var top: Vector3 = right.cross(forward).normalized()
	return Basis(forward.cross(top), top, -forward)
