# What a body is told each frame, in the project's space. A body keeps no settings of its own, so they may change while
# it runs.

const Maths = preload("maths.gd")
const Setup = preload("setup.gd")

var setup: Setup
var subject := Vector3.ZERO  # The subject's feet.
var subject_yaw := 0.0
var group := []  # The feet of the others to keep in frame.
var time := 0.0  # Seconds on the camera's clock.
var seconds := 0.0  # How long the frame lasted.
var aspect := 1.0
var look_yaw := 0.0  # This and `look_pitch` are how far the player has turned the view, leftwards and upwards.
var look_pitch := 0.0
var waiting := false  # Whether a director is showing other cameras.
var placed := {}  # The aim points of the subjects that the game has placed, by name.


func aim_point() -> Vector3:
	return subject + Vector3.UP * setup.aim_height


# The centres of the subject and of each member of its group, or nothing if there is no group.
func middles() -> Array:
	var found := []
	if group.size() > 0:
		for feet in [subject] + group:
			found.append(feet + Vector3.UP * (setup.subject_height / 2.0))
	return found


# The subject's aim point, or else the centre of the box round the middles of the subject and its group.
func watched_point() -> Vector3:
	var points := middles()
	var bounds := AABB(aim_point() if points.size() == 0 else points[0], Vector3.ZERO)
	for point in points:
		bounds = bounds.expand(point)
	return bounds.position + bounds.size / 2.0


# The vertical field of view for an angle along the lens's own axis.
func vertical(fov: float) -> float:
	return fov if setup.lens.fovAxis == "vertical" else Maths.widen(fov, 1.0 / aspect)
