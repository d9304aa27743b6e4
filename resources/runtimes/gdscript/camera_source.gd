# A live camera, as something that a director can show.

const Bodies = preload("bodies.gd")
const DirectorState = preload("director_state.gd")
const Frame = preload("frame.gd")
const LiveCamera = preload("live_camera.gd")

var name: String
var camera: LiveCamera

var _latest: Frame
var _stepped_in := -1
var _shown := false
var _start := 0.0


func _init(camera_name: String, live: LiveCamera) -> void:
	name = camera_name
	camera = live


# Steps the camera, unless that has been done in this frame. `shown` is whether it is on screen or in a blend.
func advance(state: DirectorState, shown: bool) -> Frame:
	if _stepped_in == state.frame:
		return _latest
	var setup := camera.setup
	var ran_before := _stepped_in + 1 == state.frame
	if not ran_before:
		camera.reset()
	# A camera that does something by the clock starts again each time that it is put on screen.
	var has_own_clock: bool = Bodies.KINDS[setup.body.type].ridesByTime or setup.aim.targets.size() > 0
	if not (_shown and ran_before) and (has_own_clock or setup.has_keys):
		_start = state.time
	_stepped_in = state.frame
	_shown = shown

	camera.aspect = state.aspect
	camera.world = state.world
	camera.look(state.look_yaw, state.look_pitch)
	for target in setup.aim.targets:
		if state.places.has(target.subject) and state.subjects.has(target.subject):
			var rise: Vector3 = state.space.direction_to_engine(Vector3.UP) * state.subjects[target.subject].aimHeight
			camera.place_subject(target.subject, state.places[target.subject].position + rise)
	var place := state.place_of(setup.subject)
	var people := [place.position]
	if setup.aim.type == "subject":
		for member in setup.aim.group:
			people.append(state.place_of(member.name).position)
	var seconds := state.seconds if ran_before else 0.0
	_latest = camera.step_at(state.time - _start, people, place.forward, seconds, not shown)
	return _latest
