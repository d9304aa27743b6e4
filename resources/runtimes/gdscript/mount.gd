# Where a body puts the camera, before collision, and which way the camera's path runs there. All values are in the
# project's space.

const Maths = preload("maths.gd")
const Spring = preload("spring.gd")
const Track = preload("track.gd")

var placed := false  # Whether any body has moved this mount yet.
var position := Vector3.ZERO
var ideal := Vector3.ZERO  # Where the spring pulls the camera to.
var spring := Spring.new()
var forward := Vector3.FORWARD
var up := Vector3.UP
var yaw := 0.0
var pitch := 0.0  # Only a body that aims itself sets this.
var key_time := 0.0  # The time on the rail at which the rail's keys are read.


func face(heading: float) -> void:
	yaw = heading
	forward = Maths.heading(yaw)
	up = Vector3.UP


func look_along(heading: float, tilt: float) -> void:
	face(heading)
	pitch = tilt
	forward = -Maths.rotation_of(yaw, pitch).z


func rest_at(place: Vector3) -> void:
	position = place
	ideal = place
	spring.offset = Vector3.ZERO
	spring.velocity = Vector3.ZERO


# Moves the camera on its spring, whose goal has moved to `goal` during the frame.
func pull_to(goal: Vector3, stiffness: float, seconds: float, euler: bool = false) -> void:
	if placed and euler:
		spring.advance_euler(goal - ideal, stiffness, seconds)
	elif placed:
		spring.advance(goal - ideal, stiffness, seconds)
	ideal = goal
	position = goal + spring.offset


func put_on_rail(track: Track, place: Track.Place, time: float, takes_up_from_rail: bool) -> void:
	rest_at(track.position_at(place))
	key_time = time
	forward = track.facing_at(place, time)
	yaw = track.yaw_along(forward, place)
	up = Vector3.UP
	if takes_up_from_rail:
		var turn := track.turn_at(time)
		up = track.up_at(place) if turn.size() == 0 else track.sample_of(turn, turn.ups, time)
