## Drives a Camera3D from a take, a live camera or a director. Each node has one, as its `operator`.

const Export = preload("../export.gd")
const Frame = preload("../frame.gd")
const Link = preload("link.gd")
const LiveCamera = preload("../live_camera.gd")
const LiveDirector = preload("../live_director.gd")
const Subject = preload("../subject.gd")
const Take = preload("../take.gd")

var shots: Export
## At most one of `take`, `live` and `director` is set.
var take: Take
## Seconds since the take started.
var time: float
var live: LiveCamera
## Nodes to keep in frame with the subject, in the order of the camera's own group. This takes any array, because Godot
## refuses to assign a plain one to an Array[Node3D].
var group: Array[Variant] = []
var director: LiveDirector
## The live link, or null.
var link: Link
## The last frame shown.
var frame: Frame

var _event: Signal
var _take_name: String
var _take_frame: Frame = Frame.new()
var _events: Array[Dictionary] = []
var _subject: Node3D
var _group_feet: Array[Variant] = []
var _cast: Array[Node3D] = []
var _fresh: bool  # The first frame of a take or a camera lasts no time.


## `event` is emitted with the name of each event that a take passes.
func _init(event: Signal) -> void:
	_event = event


## Loads an export from parsed JSON. Returns the export's problems, and also reports them as errors.
func open(path: String, json: Variant) -> Array[String]:
	stop()
	shots = Export.new(json)
	var problems: Array[String] = shots.verify("godot")
	for problem: String in problems:
		push_error("%s: %s" % [path, problem])
	return problems


func stop() -> void:
	take = null
	live = null
	director = null
	_fresh = true


func play(take_name: String) -> void:
	stop()
	take = shots.take(take_name)
	_take_name = take_name
	time = 0.0


func follow(camera_name: String, subject: Node3D, world: Object) -> void:
	stop()
	live = shots.camera(camera_name)
	_subject = subject
	if live != null:
		live.world = world


## An empty name runs the export's first director. Each node of `cast` stands for the subject of the same name.
func direct(director_name: String, player: Node3D, world: Object, cast: Array[Node3D]) -> void:
	stop()
	var names: Array[String] = shots.director_names()
	director = shots.director(names[0] if director_name == "" and not names.is_empty() else director_name)
	_subject = player
	_cast.clear()
	for index: int in cast.size():
		if is_instance_valid(cast[index]) and shots.subject(cast[index].name) != null:
			_cast.append(cast[index])
	if director != null:
		director.world = world


func look(yaw: float, pitch: float) -> void:
	if live != null:
		live.look(yaw, pitch)
	if director != null:
		director.look(yaw, pitch)
	if link != null:
		link.look(yaw, pitch)


func advance_take(camera: Camera3D, delta: float) -> void:
	if take == null:
		return
	var seconds: float = 0.0 if _fresh else delta
	take.read_events(-1.0 if _fresh else time, time + seconds, _events)
	time += seconds
	take.read_frame(time, _take_frame)
	_show(camera, _take_frame, seconds, "", _take_name)
	_announce(_events)


## Advances the live camera and applies its frame to `camera`. The subject's origin is taken as its feet, and the
## subject faces along its -Z.
func advance_live(camera: Camera3D, delta: float) -> void:
	if live == null or not is_instance_valid(_subject):
		return
	var seconds: float = 0.0 if _fresh else delta
	live.aspect = _aspect_of(camera, live.aspect)
	_group_feet.clear()
	for index: int in group.size():
		var member: Node3D = group[index] if is_instance_valid(group[index]) else null
		_group_feet.append(null)
		if member != null:
			_group_feet[index] = member.global_position
	var pose: Transform3D = _subject.global_transform
	_show(camera, live.step(pose.origin, -pose.basis.z, seconds, _group_feet), seconds, live.subject, "")


func advance_director(camera: Camera3D, delta: float) -> void:
	if director == null or not is_instance_valid(_subject):
		return
	var seconds: float = 0.0 if _fresh else delta
	director.aspect = _aspect_of(camera, director.aspect)
	for index: int in _cast.size():
		if is_instance_valid(_cast[index]):
			_place(_cast[index], seconds)
	var pose: Transform3D = _subject.global_transform
	var next: Frame = director.step(pose.origin, -pose.basis.z, seconds)
	_show(camera, next, seconds, director.subject, "" if director.playing_take() == null else director.live)
	_announce(director.events)


# A cutscene moves the nodes of its own cast. At any time, the cameras are told where each node is.
func _place(member: Node3D, seconds: float) -> void:
	var name: String = member.name
	if director.playing_take() != null:
		for actor: Subject in director.playing_take().cast:
			if actor.name == name and actor.data.node == "":
				var feet: Vector3 = actor.position_at(director.take_time() + seconds)
				member.look_at_from_position(feet, feet + actor.forward_at(director.take_time() + seconds))
	director.place_subject(name, member.global_position, -member.global_basis.z)


func _announce(events: Array[Dictionary]) -> void:
	for passed: Dictionary in events:
		_event.emit(passed.name)


static func _aspect_of(camera: Camera3D, otherwise: float) -> float:
	var size: Vector2 = camera.get_viewport().get_visible_rect().size
	return size.x / size.y if size.x > 0.0 and size.y > 0.0 else otherwise


# The two names are what the live link reports as the player and as the take that is playing.
func _show(camera: Camera3D, next: Frame, seconds: float, subject_name: String, take_name: String) -> void:
	frame = next
	if link != null:
		var player: Transform3D = _subject.global_transform if is_instance_valid(_subject) else camera.global_transform
		frame = link.step(next, player, seconds, subject_name, take_name)
	camera.global_transform = Transform3D(frame.rotation, frame.position)
	if camera.keep_aspect != Camera3D.KEEP_HEIGHT:
		camera.keep_aspect = Camera3D.KEEP_HEIGHT
	camera.set_perspective(frame.fov_vertical, frame.near, frame.far)
	if _fresh or frame.cut or frame.jump:
		camera.reset_physics_interpolation()
	_fresh = false
