extends "live_base.gd"
## One of an export's directors, running in a game. It chooses among its cameras as the player moves, and blends. It
## also has the calls of live_base.gd. Where a function takes the seconds of a `blend`, a negative number leaves them to
## the director's transitions.

## A take that `play` started has run out, or has been released, skipped or replaced. The handler may be called inside
## `step`.
signal take_ended

const BlendStack = preload("director/blend_stack.gd")
const CameraSource = preload("director/camera_source.gd")
const Cast = preload("camera/cast.gd")
const ControlKeeper = preload("director/control_keeper.gd")
const DirectorState = preload("director/director_state.gd")
const Line = preload("line.gd")
const LiveTalk = preload("director/live_talk.gd")
const Party = preload("shots/party.gd")
const PartyObstacles = preload("shots/party_obstacles.gd")
const PlayerView = preload("bodies/player_view.gd")
const Requests = preload("director/requests.gd")
const Roster = preload("director/roster.gd")
const ShotSizes = preload("shots/shot_sizes.gd")
const Source = preload("director/source.gd")
const Take = preload("take.gd")
const TakeSource = preload("director/take_source.gd")
const Talk = preload("shots/talk.gd")
const Transition = preload("director/transition.gd")
const Zone = preload("director/zone.gd")
const Zones = preload("director/zones.gd")

## The name of the camera or the take that is on screen, or that is being blended to.
var live: String
## The name of the zone that has chosen the live camera, or "".
var zone: String
## The events that the latest step passed, in the take that `play` last started or that was skipped.
var events: Array[Dictionary] = []
## The line of dialogue that the playing take had reached in the latest step, or null.
var line: Line:
	get:
		return _requests.line
## The name of the camera of the conversation that is going on, or "".
var conversation: String:
	get:
		return _talk.camera.name if _talk.is_going_on else ""
## Whether a take is released as soon as another replaces it, or it runs out behind a pushed camera. Otherwise it stays
## until it has been on screen again.
var releases_hidden_takes: bool

var _name: String
var _cast: Cast
var _state: DirectorState = DirectorState.new()
var _zones: Zones = Zones.new()
var _has_zones: bool
var _controls: ControlKeeper = ControlKeeper.new()
var _stack: BlendStack = BlendStack.new(_options)
var _live: Source  # The stack's.
var _transitions: Array[Transition] = []
var _roster: Roster
var _takes: Dictionary = {}  # The TakeSource of each take that has been played, by name.
var _usual: CameraSource  # The camera for when no zone asks for one.
var _always_running: Array[CameraSource] = []
var _requests: Requests = Requests.new()
var _requested: Array[Source] = _requests.sources
var _talk: LiveTalk = LiveTalk.new()
var _party_obstacles: PartyObstacles = PartyObstacles.new()
var _was_requested: bool  # Whether there was a request in the step before.
var _is_eventful: bool = true  # Whether the next step has more to do than to follow the player.
var _has_others: bool  # Whether the game has placed a subject other than the player.
var _number: int = 1  # Of the step.


func _init(catalogue: Catalogue, data: Dictionary) -> void:
	super(catalogue)
	_name = data.name
	_cast = Cast.new(_space)
	_roster = Roster.new(catalogue, _cast, _options)
	live = data.camera
	_state.read_talk = _read_talk
	var _error: int = _requests.take_ended.connect(_on_take_ended)
	_on_update()
	catalogue.watch(_on_update)


## Whether this runtime can play every camera of an exported director. Reports an error if it cannot.
static func can_run(catalogue: Catalogue, data: Dictionary) -> bool:
	return Roster.cameras_of(data).all(func(camera: String) -> bool: return catalogue.setup(camera) != null)


## Advances by a frame that lasted `seconds`, and returns the picture to show. `position` is the player's feet. The
## seconds are the screen's, whatever the time scale of a take. The result is written over by the step after next.
func step(position: Vector3, forward: Vector3, seconds: float) -> Frame:
	seconds = _begin(position, forward, seconds)
	_player.forward = _facing
	_number += 1
	_state.frame = _number
	_state.seconds = seconds
	_state.time = _time
	_state.obstacles = _obstacles
	_state.look_yaw = _look_yaw
	_state.look_pitch = _look_pitch
	_look_yaw = 0.0
	_look_pitch = 0.0
	if _has_others and _cast.settle(_player, _number, seconds):
		_is_eventful = true
	var is_eventful: bool = _is_eventful or _has_leapt or _is_locked
	var steered: bool = is_eventful and _take_events()  # Starting afresh ends the hold on the controls, as a look does.
	var changed: bool = (is_eventful or _has_zones) and _choose(steered)
	for source: CameraSource in _always_running:
		if source != _live:
			source.advance(_state, _stack.shows(source))
	_state.blend_obstacles = _obstacles if _talk.camera == null else _obstacles_with_party()
	var frame: Frame = _stack.step(_state, _frame_before)
	_frame_before = _frame
	_frame = frame
	frame.time = _time
	var orbit: PlayerView = _live.orbit
	if is_eventful:
		frame.cut = frame.cut or _state.resets
		steered = steered or (orbit != null and _state.view_was_set)
		_state.calm()
	_controls.see(frame.rotation, changed or frame.cut, steered or (orbit != null and orbit.steered), _up)
	if _is_fading or _stack.may_fade:
		_fade(frame, seconds)
	_steady = frame
	if _converts or _time < _jolted_until:
		_finish(frame)
	return frame


## Starts every camera afresh in the next step, which has `cut`. Requests and the take that is playing go on.
func reset() -> void:
	_state.resets = _live != null
	_state.has_view = false
	_state.view_was_set = false
	_impulses.clear()
	_is_eventful = true


## The take that `play` started, or null once it has ended. Its `cast` says whom to move.
func playing_take() -> Take:
	return null if _requests.playing == null else _requests.playing.take


## Whether the take that is playing was given a place.
func is_playing_at_place() -> bool:
	return _requests.playing != null and _requests.playing.placing != null


## The seconds into the take that `play` started, or -1 once it has ended. The take's `world_time_at` converts it
## for the cast.
func take_time() -> float:
	return -1.0 if _requests.playing == null else _time - _requests.playing.start


## Returns where a {position, forward} of the export, such as that of a member of a take's cast, is after every `shift`.
## Given the name of a take, the place also goes along to wherever that take was last played.
func shifted(place: Dictionary, take: String = "") -> Dictionary:
	var position: Vector3 = place["position"]
	var forward: Vector3 = place["forward"]
	var exported: Space = _catalogue.space
	var played: TakeSource = _takes.get(take)
	var by: Transform3D = played.placing.carry() if played and played.placing else Transform3D.IDENTITY
	position = _space.to_engine(by * exported.to_project(position))
	return {"position": position, "forward": _space.axes * (by.basis * (forward * exported.axes))}


## Whether the latest picture was a blend of several cameras or takes.
func is_blending() -> bool:
	return _stack.is_blending()


## The direction in which a stick asks the player to move. It holds across a change of camera, until the stick is
## released or turned, or the player looks round. Call this once in each frame, before `step`.
func move_direction(right: float, forward: float) -> Vector3:
	return _space.axes * _controls.direction(right, forward)


## Sets or clears one of the game's states.
func set_state(state: String, is_set: bool = true) -> void:
	_zones.states.erase(state)
	if is_set:
		_zones.states.append(state)


## Shows any of the export's cameras until it is released. Reports an error if there is no such camera.
func push(camera: String, blend: float = -1.0) -> void:
	var source: CameraSource = _roster.camera(camera)
	if source != null:
		tilts = tilts or (source.rig.tilts and source.rig.pose == _player)
		_requests.add(source, blend)
		_is_eventful = true


## Plays a baked take, such as a cutscene, from its start. A take that does not loop releases itself at its end. `blend`
## is for the way in and the way out. With a `place`, which is a {position, forward}, the take's anchor is put there,
## and its shots are fitted to the world and to the heights of its cast. Reports an error, and changes nothing, if there
## is no such take or the place is not finite.
func play(take: String, blend: float = -1.0, place: Dictionary = {}) -> void:
	if not (place.is_empty() or is_place(place)):
		push_error('"%s" cannot be played at %s. Give a finite position and forward.' % [take, place])
		return
	if not _takes.has(take):
		var found: Take = _catalogue.take(take)
		if found == null:
			return
		_takes[take] = TakeSource.new(take, found, _catalogue.space)
	var source: TakeSource = _takes[take]
	if place.is_empty():
		source.placing = null
	else:
		var position: Vector3 = place["position"]
		var forward: Vector3 = place["forward"]
		source.put_at(_space.to_project(position), forward * _space.axes, _cast)
	_is_eventful = true
	_requests.play(source, _time, blend, releases_hidden_takes)


## Whether a dictionary is a finite {position, forward}.
static func is_place(place: Dictionary) -> bool:
	if not (place.get("position") is Vector3 and place.get("forward") is Vector3):
		return false
	var sum: Vector3 = place["position"] + place["forward"]
	return sum.is_finite()


## Shows a conversation camera, which films two to four subjects until it is released. It takes the place of any other
## conversation, with a cut if that is still on screen. Returns false, and changes nothing, for what `can_converse`
## refuses.
func converse(camera: String, names: Array[String], blend: float = -1.0) -> bool:
	if not can_converse(camera, names):
		return false
	var source: CameraSource = _roster.camera(camera)
	var members: Array[Pose] = []
	for name: String in names:
		members.append(_cast.find(name))
	if _talk.is_among(source, members):
		return true
	if _is_talk_on_screen():
		blend = 0.0
	if _talk.is_going_on and _talk.camera != source:
		_requests.remove(_talk.camera, _live, blend)
	_talk.begin(source, members, _steady.position)
	push(camera, blend)
	return true


## Reports an error and returns false if there is no such conversation camera, if there are too few or too many names,
## or if one is unknown or given twice. The `newcomers` are about to be placed, and count as known.
func can_converse(camera: String, names: Array[String], newcomers: Array[String] = []) -> bool:
	var source: CameraSource = _roster.camera(camera)
	if source == null:
		return false
	var problem: String = ""
	for name: String in names:
		if not (_knows(name) or (name != "" and name in newcomers)):
			problem = 'Nobody is called "%s". Place it with a height first.' % name
		elif names.count(name) > 1:
			problem = '"%s" is in the conversation twice.' % name
	if names.size() < 2 or names.size() > Party.MOST:
		problem = "A conversation needs 2 to %d subjects, not %d." % [Party.MOST, names.size()]
	if not source.setup.converses:
		problem = '"%s" is not a conversation camera.' % camera
	if problem != "":
		push_error(problem)
	return problem == ""


## Says who is talking now, or with an empty name that nobody is. `shot` asks for "wide", "full", "medium", "closeUp",
## "twoShot" or "overShoulder" on this line. Reports an error, returns false and changes nothing if the subject is in no
## conversation or there is no such shot.
func speak(name: String, shot: String = "") -> bool:
	var size: ShotSizes.Size = ShotSizes.NAMES.find(shot) as ShotSizes.Size
	if shot != "" and size == ShotSizes.Size.NONE:
		push_error('There is no shot called "%s". The shots are %s.' % [shot, ShotSizes.NAMES])
		return false
	if (name == "" or _knows(name)) and _talk.speak(_cast.find(name), size):
		return true
	push_error('"%s" is not in the conversation.' % name if _talk.is_going_on else "No conversation is going on.")
	return false


## Takes back a `push`, a `play` or a `converse`.
func release(name: String, blend: float = -1.0) -> void:
	var take: Source = _takes.get(name)
	var camera: Source = _roster.made.get(name)
	if camera == _talk.camera and not _requested.has(take):
		_talk.is_going_on = false
	_requests.remove(take if _requested.has(take) else camera, _live, blend)


## Ends the take that is playing, with a cut unless there is a `blend`. The next step passes all its remaining events.
## Returns false if there is no such take.
func skip(blend: float = 0.0) -> bool:
	return _requests.skip(_live, blend)


## Says where a subject is, for the cameras that follow it, frame it or turn to it. `step` places the player. A `height`
## above 0 is the subject's height from now on, and scales its aim height too. With a height, a name that the export
## lacks joins the cast, with the player's build.
func place_subject(name: String, position: Vector3, forward: Vector3, height: float = 0.0) -> void:
	var pose: Pose = _cast.find(name)
	if height < 0.0 or not is_finite(height):
		push_error('The height of "%s" must be above 0, not %s.' % [name, height])
	elif pose != null or (height > 0.0 and name != ""):
		if pose == null:
			pose = _cast.add_like(name, _player)
		_cast.place(pose, position, forward, _live != null)
		_has_others = _has_others or pose != _player
		if height > 0.0:
			pose.resize(height / _space.unit)


## Says where a subject's aim bone is in the next step. The subject keeps that offset from its feet until it is given
## another. Returns false for an unknown name.
func place_aim(name: String, point: Vector3) -> bool:
	var pose: Pose = _cast.find(name)
	if pose != null and point.is_finite():
		_cast.watch(pose, _live != null)
		pose.bone = _space.to_project(point)
		_has_bone = _has_bone or pose == _player
		_has_others = _has_others or pose != _player
	return pose != null


## Says that a subject has been put somewhere else. In the next step, the cameras that follow it cut to the new place.
## Returns false for an unknown name.
func teleport_subject(name: String) -> bool:
	var pose: Pose = _cast.find(name)
	if pose != null:
		pose.teleported_in = _number + 1
		_is_eventful = true
	return pose != null


## Changes a camera's number, such as "body.distance" or "lens.fov", from the next step on, within the field's range.
## Returns false for an unknown camera or key, or a value that is not finite.
func set_setting(camera: String, key: String, value: float) -> bool:
	var source: CameraSource = _roster.camera(camera) if _roster.has(camera) else null
	return source != null and source.rig.set_setting(key, value)


# Until there is a view, it is level, and the way that the player faces.
func _view() -> Vector2:
	return Vector2(_state.view_yaw, _state.view_pitch) if _state.has_view else Vector2(Maths.yaw_of(_facing), 0.0)


func _view_tilt() -> Basis:
	return _state.view_tilt if _state.has_view else Basis.IDENTITY


func _set_view(yaw: float, pitch: float) -> void:
	_state.view_tilt = _view_tilt()
	_state.view_yaw = yaw
	_state.view_pitch = pitch
	_state.has_view = true
	_state.view_was_set = true
	_is_eventful = true


func _knows(subject_name: String) -> bool:
	return _cast.find(subject_name) != null


func _carry_cameras(by: Transform3D, yaw: float, metres: float) -> bool:
	_roster.carry(_player, by, yaw, metres)
	_stack.carry(by)
	_controls.carry(yaw)
	_state.view_yaw += yaw
	_state.view_tilt = by.basis * _state.view_tilt * by.basis.transposed()
	_is_eventful = true
	return true


# Takes the catalogue's settings, and carries on from the present state.
func _on_update() -> void:
	_cast.replace(_catalogue)
	for camera: Dictionary in _catalogue.list("camera"):
		_add_parameters_of(camera)
	_roster.retune()
	var data: Dictionary = _catalogue.find("director", _name) if _catalogue.has("director", _name) else {}
	if data.is_empty() or Roster.cameras_of(data).map(_roster.camera).has(null):
		return
	subject = data.subject
	_usual = _roster.made[data.camera]
	_player = _cast.find_or_add(subject, Cast.USUAL_HEIGHT, Json.number(data, "aimHeight") / _space.unit)
	_player.up = _up
	_player.is_placed = true
	_zones.replace(Json.objects(data, "zones"), _catalogue.space)
	_is_eventful = true
	_has_zones = not Json.objects(data, "zones").is_empty()
	_transitions.assign(([data] + Json.objects(data, "transitions")).map(Transition.new))
	_always_running = _roster.always_running(data)
	tilts = _roster.tilts_with(_player)


func _read_talk() -> Talk:
	return _talk.now(_player, _number, _is_talk_on_screen() and _stack.live != _talk.camera)


func _obstacles_with_party() -> Obstacles:
	if _obstacles == null or not _is_talk_on_screen():
		return _obstacles
	_party_obstacles.level = _obstacles
	_party_obstacles.party = _read_talk().party
	return _party_obstacles


# Whether the latest conversation's camera is live, or is still being blended from.
func _is_talk_on_screen() -> bool:
	return _talk.camera != null and _stack.shows(_talk.camera)


func _on_take_ended() -> void:
	take_ended.emit()


# Deals with takes, teleports, the lock and the view. Returns whether the player has respawned. A teleport is not a
# respawn while a request is being shown or has just been, as in a cutscene that moves the player.
func _take_events() -> bool:
	_is_eventful = false
	_requests.read_events(_time, events)
	var shown: TakeSource = _requests.playing if releases_hidden_takes else _live as TakeSource
	if shown != null and shown.is_finished(_time):
		_requests.remove(shown, _live, shown.blend_out)
	if _has_leapt:
		_player.teleported_in = _number
	var is_requested: bool = not _requested.is_empty()
	var respawned: bool = _player.teleported_in == _number and _live != null and not (is_requested or _was_requested)
	if respawned and not _state.view_was_set:
		_state.has_view = false
	_was_requested = is_requested
	_is_eventful = _is_eventful or is_requested or not events.is_empty()
	_state.is_eventful = true
	_state.holds_view = _holds_view
	_holds_view = false
	_state.is_locked = _is_locked
	if _is_locked:
		var locked: Pose = _cast.find(_locked_name)
		_state.lock = _locked_point if locked == null else locked.position + locked.rise
	return respawned or _state.resets


# Returns whether a change of camera has begun. After a respawn, the zones are entered afresh, and nothing blends.
func _choose(respawned: bool) -> bool:
	var chosen: Source = _usual
	zone = ""
	if _has_zones:
		var found: Zone = _zones.update(_feet + _player.rise, respawned)
		if found != null and not _was_requested:
			zone = found.name
			chosen = _roster.made[found.camera]
	if _was_requested:
		chosen = _requested[-1]
	var changes: bool = chosen != _live or (respawned and _stack.is_blending())
	var is_first: bool = _live == null
	if changes:
		_change_to(chosen, 0.0 if respawned else _requests.blend)
	_requests.blend = -1.0
	return changes and not is_first


# Uses the most exact transition. Of two that are as exact, the later one wins.
func _change_to(source: Source, seconds: float) -> void:
	# A transition that names a camera is not for that camera's take.
	var from: String = _live.name if _live is CameraSource else ""
	var to: String = source.name if source is CameraSource else ""
	var best: Transition = _transitions[0]
	for transition: Transition in _transitions:
		if transition.exactness(from, to) >= best.exactness(from, to):
			best = transition
	_stack.change(source, _time, seconds if seconds >= 0.0 and seconds < INF else best.seconds, best)
	_live = source
	live = source.name


func _fade(frame: Frame, seconds: float) -> void:
	var camera: CameraSource = _stack.shown as CameraSource
	if camera != null:
		_is_fading = _fading.step(frame, camera.setup, camera.rig.pose, _obstacles, seconds)
	else:
		var take: TakeSource = _stack.shown as TakeSource
		_fading.play(frame, take.take, _time - take.start, _space.unit)
		if take.placing:
			frame.faded.clear()  # What a take faded where it was made is not in the way at another place.
		_is_fading = true
