## A body is the stage of a camera that decides where the camera is before collision, and which way its path runs there.
## Each kind of body is a script called <name>_body.gd, which extends this one. All values are in the project's space.

const Maths = preload("../base/maths.gd")
const RigInput = preload("../camera/rig_input.gd")
const Setup = preload("../camera/setup.gd")
const Spring = preload("../base/spring.gd")
const Track = preload("../rails/track.gd")

var position: Vector3
## Where the spring pulls the camera to.
var ideal: Vector3
var spring: Spring = Spring.new()
var forward: Vector3 = Vector3.FORWARD
var up: Vector3 = Vector3.UP
var yaw: float
## Only a body that aims itself sets this and `rotation`, which has its yaw and its pitch.
var pitch: float
var rotation: Basis
## Only a body that chooses its own lenses sets this, which is the angle along the lens's axis.
var fov: float
## The time on the rail at which the rail's keys are read.
var key_time: float
## Whether this body has stepped since it was made or restarted. A kind with a state of its own sets this.
var started: bool


## Called whenever the settings, the picture or the subject's size change, for a body that keeps copies of them.
func retune(_input: RigInput) -> void:
	pass


## Moves the camera on by one frame.
func step(_input: RigInput) -> void:
	pass


func restart() -> void:
	started = false
	spring.rest()


## Moves what the body remembers by `by`, which turns by `degrees` about the vertical.
func carry(by: Transform3D, degrees: float) -> void:
	position = by * position
	ideal = by * ideal
	spring.offset = by.basis * spring.offset
	spring.velocity = by.basis * spring.velocity
	yaw += degrees


func face(heading: float) -> void:
	yaw = heading
	forward = Vector3(-sin(deg_to_rad(yaw)), 0.0, -cos(deg_to_rad(yaw)))


func rest_at(place: Vector3) -> void:
	position = place
	ideal = place
	spring.rest()


## Moves the camera on its spring, whose goal has moved to `goal` during the frame.
func pull_to(goal: Vector3, input: RigInput, euler: bool = false) -> void:
	if input.started and euler:
		spring.advance_euler(goal - ideal, input.setup.body_stiffness, input.seconds)
	elif input.started:
		spring.advance(goal - ideal, input.setup.body_stiffness, input.seconds)
	if input.setup.body_max_lag > 0.0:
		spring.limit(goal - ideal, input.setup.body_max_lag, input.seconds)
	ideal = goal
	position = goal + spring.offset


## Faces along a heading that is measured from the rig's tilt, and returns the place that is then behind the subject.
func go_behind(input: RigInput, heading: float) -> Vector3:
	face(heading)
	forward = input.tilt * forward
	up = input.tilt.y
	return input.subject + (up * input.setup.body_height - forward * input.setup.body_distance)


## Puts the camera at the cursor of its rail, which the rail's own timing reaches at `time`.
func put_on_rail(setup: Setup, time: float) -> void:
	var track: Track = setup.track
	rest_at(track.position())
	key_time = time
	forward = track.facing(time)
	yaw = track.yaw_along(forward)
	up = track.up(time) if setup.aim_up == Setup.AimUp.RAIL else Vector3.UP
