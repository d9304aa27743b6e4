# A camera that a critically damped spring pulls towards the place where a follow camera would be.

const BodyInput = preload("body_input.gd")
const FollowBody = preload("follow_body.gd")
const Maths = preload("maths.gd")
const Mount = preload("mount.gd")

const DEGREES_PER_SECOND := 65.0
const TURNED_BACK := -0.5  # The cosine of 120 degrees.

var _started := false
var _goal_yaw := 0.0
var _swinging := false


func step(mount: Mount, input: BodyInput) -> void:
	var body := input.setup.body
	_swing_goal(mount, input)
	_started = true
	mount.face(_goal_yaw)
	mount.pull_to(FollowBody.behind(input, _goal_yaw), body.stiffness, input.seconds, body.integrator == "euler")


# Moves the goal round the subject. It stays straight behind, except that it swings at a limited rate after a subject
# that has turned back on the camera. With smooth collision it always has that limit.
func _swing_goal(mount: Mount, input: BodyInput) -> void:
	var most := DEGREES_PER_SECOND * input.seconds
	if _started and not _swinging and abs(input.subject_yaw - _goal_yaw) > most:
		var eases: bool = input.setup.collision.mode == "smooth"
		var ahead: Vector3 = Maths.across(input.subject - mount.position, Vector3.UP) * input.setup.body.distance
		_swinging = eases or ahead.dot(Maths.heading(input.subject_yaw)) < TURNED_BACK * ahead.length()
		if _swinging and not eases:
			_goal_yaw = Maths.yaw_of(Maths.unit(ahead))
	var gap := Maths.short_way(input.subject_yaw - _goal_yaw, 360.0) if _swinging else 0.0
	_swinging = abs(gap) > most
	_goal_yaw = _goal_yaw + sign(gap) * most if _swinging else input.subject_yaw
