## What a camera's stages are told in each frame, in the project's space. The settings may change while the camera
## runs, so a stage reads them here, or copies them in its `retune`.

const Pose = preload("pose.gd")
const Setup = preload("setup.gd")

var setup: Setup
## False in the camera's first frame, in which each stage starts at rest.
var started: bool
## The subject's feet. This and `aim_point` are at the height that the camera holds and damps.
var subject: Vector3
var aim_point: Vector3
## The subject's true aim point, whose height is neither held nor damped.
var anchor: Vector3
var subject_yaw: float
var subject_height: float
## From the feet of the upright subject to its aim point.
var rise: Vector3
## Whether the camera tilts with its subject. `tilt` turns the world's up to the camera's.
var tilts: bool
var tilt: Basis
## The lens's angle, with the player's option added.
var fov: float
## The others to keep in frame, of whom the first `group_size` count.
var group: Array[Pose] = []
var group_size: int
## Whom each entry of the aim track looks at, or null.
var targets: Array[Pose] = []
## Seconds on the camera's clock.
var time: float
## How long the frame lasted.
var seconds: float
var aspect: float = 1.0
## Whether an orbit starts in this step, or any of the cues below is set. A cue lasts for one step.
var is_cued: bool
## Whether a director is showing other cameras. An orbit then keeps to the view that it is given, or else behind.
var waiting: bool
## Whether an orbit takes `view_yaw` and `view_pitch`, and whether it is kept from drifting away from them.
var has_view: bool
var holds_view: bool
var view_yaw: float
var view_pitch: float
var is_locked: bool
var lock: Vector3


## A member of the group is framed as a ball. The index `group_size` stands for the subject, here and in `middle_of`.
func radius_of(index: int) -> float:
	return (subject_height if index == group_size else group[index].height) / 2.0


func middle_of(index: int) -> Vector3:
	return (subject if index == group_size else group[index].position) + Vector3.UP * radius_of(index)


## The subject's aim point, or else the centre of the box round the middles of the subject and its group.
func watched_point() -> Vector3:
	if group_size == 0:
		return aim_point
	var bounds: AABB = AABB(middle_of(group_size), Vector3.ZERO)
	for index: int in group_size:
		bounds = bounds.expand(middle_of(index))
	return bounds.get_center()
