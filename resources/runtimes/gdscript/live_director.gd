# One of an export's directors, running in a game. It chooses among its cameras as the player moves, and blends. Where a
# function takes the seconds of a `blend`, a negative number leaves them to the director's transitions.

const BlendStack = preload("blend_stack.gd")
const CameraSource = preload("camera_source.gd")
const ControlKeeper = preload("control_keeper.gd")
const DirectorState = preload("director_state.gd")
const Frame = preload("frame.gd")
const Impulses = preload("impulses.gd")
const Obstacles = preload("obstacles.gd")
const Space = preload("space.gd")
const TakeSource = preload("take_source.gd")
const Zones = preload("zones.gd")

var aspect: float  # The picture's width over its height.
var world: Object  # What the cameras collide with, as in live_camera.gd.
var subject: String  # The name of the subject that is the player.
var live: String  # The name of the camera or the take that is on screen, or that is being blended to.
var zone := ""  # The name of the zone that has chosen the live camera, or "".
var events := []  # The events that the latest step passed, in the take that `play` last started.

var _shots
var _data: Dictionary
var _state := DirectorState.new()
var _zones := Zones.new()
var _controls := ControlKeeper.new()
var _impulses := Impulses.new()
var _stack: BlendStack
var _cameras := {}
var _takes := {}
var _always_running := []  # The cameras that keep running while they wait, so as to be settled when they take over.
var _requests := []
var _asked_blend := -1.0
var _playing: TakeSource


func _init(shots, data: Dictionary, subjects: Array, space: Space, export_aspect: float) -> void:
	_shots = shots
	_state.space = space
	aspect = export_aspect
	live = data.camera
	replace(data, subjects)


# Takes new settings, and carries on from the present state.
func replace(data: Dictionary, subjects: Array) -> void:
	_data = data
	subject = data.subject
	_zones.replace(data.zones, _state.space)
	for each in subjects:
		_state.subjects[each.name] = each
	_always_running = []
	for user in [data] + data.zones:
		if _has_camera(user.camera) and _cameras[user.camera].camera.setup.remembers:
			_always_running.append(_cameras[user.camera])


# Advances by a frame that lasted `seconds`, and returns the picture to show. `position` is the player's feet.
func step(position: Vector3, forward: Vector3, seconds: float) -> Frame:
	_state.seconds = seconds
	_state.time += seconds
	_state.frame += 1
	_state.aspect = aspect
	_state.world = world
	place_subject(subject, position, forward)
	_advance_take()
	var changed := _make_live(_choose(position))
	for source in _always_running:
		source.advance(_state, _stack.shows(source))
	var obstacles: Obstacles = null
	if world != null:
		obstacles = Obstacles.new(world, _state.space)
	var frame := _stack.step(_state, obstacles)
	_state.look_yaw = 0.0
	_state.look_pitch = 0.0
	_controls.see(frame.rotation, changed or frame.cut)
	frame.time = _state.time
	frame.rotation = _impulses.shaken(frame.rotation, frame.position, _state.time)
	return _state.space.frame_to_engine(frame)


# The seconds into the take that `play` started, or -1 once it has ended. Place the cast by this.
func take_time() -> float:
	return -1.0 if _playing == null else _state.time - _playing.start


# The direction in which a stick asks the player to move. It holds across a change of camera, until the stick is
# released or turned. Call this once in each frame, before `step`.
func move_direction(right: float, forward: float) -> Vector3:
	return _state.space.direction_to_engine(_controls.direction(right, forward))


# Turns the orbit camera that is on screen, if there is one, by degrees to the left and upwards.
func look(yaw: float, pitch: float) -> void:
	_state.look_yaw += yaw
	_state.look_pitch += pitch


# Sets or clears one of the game's states.
func set_state(state: String, is_set: bool = true) -> void:
	_zones.states.erase(state)
	if is_set:
		_zones.states.append(state)


# Shows any of the export's cameras until it is released. Reports an error if there is no such camera.
func push(camera: String, blend: float = -1.0) -> void:
	if _has_camera(camera):
		_request(_cameras[camera], blend)


# Plays a baked take, such as a cutscene, from its start. A take that does not loop releases itself at its end. `blend`
# is for the way in and the way out. Reports an error if there is no such take.
func play(take: String, blend: float = -1.0) -> void:
	if not _takes.has(take):
		var found = _shots.take(take)
		if found == null:
			return
		_takes[take] = TakeSource.new(take, found)
	_playing = _takes[take]
	_playing.restart(_state.time, blend)
	_request(_playing, blend)


# Takes back a `push` or a `play`.
func release(name: String, blend: float = -1.0) -> void:
	_let_go(_takes.get(name) if _requests.has(_takes.get(name)) else _cameras.get(name), blend)


# Says where a subject other than the player is, for the cameras that follow it, frame it or turn to it.
func place_subject(name: String, position: Vector3, forward: Vector3) -> void:
	_state.places[name] = {"position": position, "forward": forward}


# Jolts the view from now. `strength` is the largest angle in degrees, and it falls to nothing at `radius` from
# `position`.
func shake(position: Vector3, strength: float, radius: float, seconds: float) -> void:
	_impulses.add(_state.space.to_project(position), strength, radius / _state.space.unit, seconds, _state.time)


func _advance_take() -> void:
	events = [] if _playing == null else _playing.new_events(_state.time)
	if _stack != null and _stack.live() is TakeSource and _stack.live().is_finished(_state.time):
		_let_go(_stack.live(), _stack.live().blend_out)


func _choose(feet: Vector3):
	var found = _zones.update(_state.space.to_project(feet) + Vector3.UP * (_data.aimHeight / _state.space.unit))
	zone = found.name if found != null and _requests.size() == 0 else ""
	return _requests[-1] if _requests.size() > 0 else _cameras[_data.camera if found == null else found.camera]


# Returns whether that is a change.
func _make_live(source) -> bool:
	if _stack == null:
		_stack = BlendStack.new(source)
	var changed: bool = source != _stack.live()
	if changed:
		var transition := _transition_for(_camera_name(_stack.live()), _camera_name(source))
		var seconds: float = _asked_blend if _asked_blend >= 0.0 else transition.blend
		_stack.change(source, _state.time, seconds, transition.curve, transition.route)
	_asked_blend = -1.0
	live = source.name
	return changed


# The most exact transition for a change. Of two that are as exact, the later one wins.
func _transition_for(from: String, to: String) -> Dictionary:
	var best := {"from": "", "to": "", "blend": _data.blend, "curve": "inOut", "route": "direct"}
	for each in _data.transitions:
		if each.from in ["", from] and each.to in ["", to] and _exactness(each) >= _exactness(best):
			best = each
	return best


static func _exactness(transition: Dictionary) -> int:
	return int(transition.from != "") + int(transition.to != "")


# A transition that names a camera is not for that camera's take.
static func _camera_name(source) -> String:
	return "" if source is TakeSource else source.name


func _request(source, blend: float) -> void:
	_requests.erase(source)
	_requests.append(source)
	_asked_blend = blend


func _let_go(source, blend: float) -> void:
	if not _requests.has(source):
		return
	_requests.erase(source)
	if _stack != null and source == _stack.live():
		_asked_blend = blend
	if source == _playing:
		_playing = null


# Makes the camera the first time that it is asked for.
func _has_camera(name: String) -> bool:
	if not _cameras.has(name):
		var camera = _shots.camera(name)
		if camera != null:
			_cameras[name] = CameraSource.new(name, camera)
	return _cameras.has(name)
