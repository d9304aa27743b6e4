extends "body.gd"
## A camera that a critically damped spring pulls towards the place where a follow camera would be.

const DEGREES_PER_SECOND: float = 65.0
## The cosine of 120 degrees.
const TURNED_BACK: float = -0.5

var _swinging: bool


func step(input: RigInput) -> void:
	_swinging = _swinging and started
	var goal: Vector3 = go_behind(input, _swung_yaw(input) if started else input.subject_yaw)
	started = true
	pull_to(goal, input, input.setup.body_integrator == Setup.BodyIntegrator.EULER)


# Moves the goal round the subject. It stays straight behind, except that it swings at a limited rate after a subject
# that has turned back on the camera. With smooth collision it always has that limit.
func _swung_yaw(input: RigInput) -> float:
	var most: float = DEGREES_PER_SECOND * input.seconds
	var from: float = yaw
	if not _swinging and absf(input.subject_yaw - yaw) > most:
		var eases: bool = input.setup.collision_mode == Setup.CollisionMode.SMOOTH
		var ahead: Vector3 = ((input.subject - position) * input.tilt).slide(Vector3.UP) * input.setup.body_distance
		_swinging = eases or ahead.dot(Maths.heading(input.subject_yaw)) < TURNED_BACK * ahead.length()
		if _swinging and not eases:
			from = Maths.yaw_of(ahead.normalized())
	var gap: float = Maths.short_way(input.subject_yaw - from, 360.0) if _swinging else 0.0
	_swinging = absf(gap) > most
	return from + signf(gap) * most if _swinging else input.subject_yaw
