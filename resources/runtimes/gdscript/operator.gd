# What the camera nodes of Godot 3 and Godot 4 have in common: working a camera from a take or a live rig.

const Export = preload("export.gd")
const Frame = preload("frame.gd")
const LiveCamera = preload("live_camera.gd")
const Take = preload("take.gd")

var shots: Export
var take: Take  # At most one of this and `live` is set.
var time := 0.0  # Within the take.
var live: LiveCamera
var group := []  # Nodes to keep in frame with the subject.

var _subject
var _fresh := false


# Gives the export's problems, which it also reports as errors.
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


func play(take_name: String) -> void:
	stop()
	take = shots.take(take_name)
	time = 0.0
	_fresh = true


func follow(camera_name: String, subject: Node, world: Object) -> void:
	stop()
	live = shots.camera(camera_name)
	_subject = subject
	_fresh = true
	if live != null:
		live.world = world


func advance_take(camera, seconds: float) -> void:
	if take == null:
		return
	var before := -1.0 if _fresh else time
	if not _fresh:
		time += seconds
	_fresh = false
	_show(camera, take.frame_at(time))
	for event in take.events_between(before, time):
		camera.emit_signal("event", event.name)


# The subject's origin is its feet, and it faces along its -Z.
func advance_live(camera, seconds: float) -> void:
	if live == null or not is_instance_valid(_subject):
		return
	var size: Vector2 = camera.get_viewport().get_visible_rect().size
	if size.x > 0.0 and size.y > 0.0:
		live.aspect = size.x / size.y
	var others := []
	for member in group:
		if is_instance_valid(member):
			others.append(member.global_transform.origin)
	var pose = _subject.global_transform
	_show(camera, live.step(pose.origin, -pose.basis.z, 0.0 if _fresh else seconds, others))
	_fresh = false


func _show(camera, frame: Frame) -> void:
	var pose = camera.global_transform
	pose.basis = frame.rotation
	pose.origin = frame.position
	camera.global_transform = pose
	camera.keep_aspect = camera.KEEP_HEIGHT
	camera.set_perspective(frame.fov_vertical, frame.near, frame.far)
