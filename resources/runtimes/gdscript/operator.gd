# The code that the nodes of Godot 3 and Godot 4 share, which drives a camera from a take, a rig or a director.

const Export = preload("export.gd")
const Frame = preload("frame.gd")
const LiveCamera = preload("live_camera.gd")
const LiveDirector = preload("live_director.gd")
const Take = preload("take.gd")

var shots: Export
var take: Take  # At most one of `take`, `live` and `director` is set.
var time := 0.0  # Seconds since the take started.
var live: LiveCamera
var group := []  # Nodes to keep in frame with the subject.
var director: LiveDirector
var link  # A link/live_link.gd, or null.
var frame: Frame  # The last frame shown.

var _take_name := ""
var _cast := {}  # The subject of each node of the cast.
var _subject
var _fresh := false


# Loads an export from parsed JSON. Returns the export's problems, and also reports them as errors.
func open(path: String, json) -> Array:
	stop()
	shots = Export.new(json)
	var problems := shots.verify("godot")
	for problem in problems:
		push_error("%s: %s" % [path, problem])
	return problems


func stop() -> void:
	take = null
	live = null
	director = null


func play(take_name: String) -> void:
	stop()
	take = shots.take(take_name)
	_take_name = take_name
	time = 0.0
	_fresh = true


func follow(camera_name: String, subject: Node, world: Object) -> void:
	stop()
	live = shots.camera(camera_name)
	_subject = subject
	_fresh = true
	if live != null:
		live.world = world


# An empty name runs the export's first director. Each node of `cast` stands for the subject of the same name.
func direct(director_name: String, player: Node, world: Object, cast: Array) -> void:
	stop()
	var names := shots.director_names()
	director = shots.director(names[0] if director_name == "" and names.size() > 0 else director_name)
	_subject = player
	_fresh = true
	_cast = {}
	for member in cast:
		if is_instance_valid(member):
			_cast[member] = shots.subject(member.name)
	if director != null:
		director.world = world


func look(yaw: float, pitch: float) -> void:
	for listener in [live, director, link]:
		if listener != null:
			listener.look(yaw, pitch)


func advance_take(camera, seconds: float) -> void:
	if take == null:
		return
	var before := -1.0 if _fresh else time
	time += _elapsed(seconds)
	_show(camera, take.frame_at(time), seconds, {"subject": "", "take": _take_name})
	for event in take.events_between(before, time):
		camera.emit_signal("event", event.name)


# Advances the live rig and applies its frame to `camera`. The subject's origin is taken as its feet, and the subject
# faces along its -Z.
func advance_live(camera, seconds: float) -> void:
	if live == null or not is_instance_valid(_subject):
		return
	live.aspect = _aspect_of(camera, live.aspect)
	var others := []
	for member in group:
		if is_instance_valid(member):
			others.append(member.global_transform.origin)
	var pose = _subject.global_transform
	var next := live.step(pose.origin, -pose.basis.z, _elapsed(seconds), others)
	_show(camera, next, seconds, {"subject": live.setup.subject, "take": ""})


func advance_director(camera, seconds: float) -> void:
	if director == null or not is_instance_valid(_subject):
		return
	director.aspect = _aspect_of(camera, director.aspect)
	_place_cast(_elapsed(seconds))
	var pose = _subject.global_transform
	var next := director.step(pose.origin, -pose.basis.z, _elapsed(seconds))
	var playing := director.live if director.take_time() >= 0.0 else ""
	_show(camera, next, seconds, {"subject": director.subject, "take": playing})
	for event in director.events:
		camera.emit_signal("event", event.name)


# During a cutscene the take places the cast. At any time, the cameras are told where it is.
func _place_cast(seconds: float) -> void:
	for member in _cast:
		if not is_instance_valid(member) or _cast[member] == null:
			continue
		if director.take_time() >= 0.0 and _cast[member].data.node == "":
			var place: Dictionary = _cast[member].place_at(director.take_time() + seconds)
			member.look_at_from_position(place.position, place.position + place.forward, Vector3.UP)
		director.place_subject(member.name, member.global_transform.origin, -member.global_transform.basis.z)


# The first frame of a take or a camera lasts no time.
func _elapsed(seconds: float) -> float:
	return 0.0 if _fresh else seconds


static func _aspect_of(camera, otherwise: float) -> float:
	var size: Vector2 = camera.get_viewport().get_visible_rect().size
	return size.x / size.y if size.x > 0.0 and size.y > 0.0 else otherwise


# `names` has the subject and the take that the live link reports.
func _show(camera, next: Frame, seconds: float, names: Dictionary) -> void:
	frame = next
	if link != null:
		var player = _subject.global_transform if is_instance_valid(_subject) else camera.global_transform
		frame = link.step(next, player.origin, -player.basis.z, _elapsed(seconds), names)
	var pose = camera.global_transform
	pose.basis = frame.rotation
	pose.origin = frame.position
	camera.global_transform = pose
	camera.keep_aspect = camera.KEEP_HEIGHT
	camera.set_perspective(frame.fov_vertical, frame.near, frame.far)
	if (_fresh or frame.cut or frame.jump) and camera.has_method("reset_physics_interpolation"):
		camera.reset_physics_interpolation()
	_fresh = false
