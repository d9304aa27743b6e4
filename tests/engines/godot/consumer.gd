extends "suite.gd"
# Godot as a game uses it: its own import of the level, its own camera and its own projection.

var _pixels: Dictionary
var _view := Viewport.new()
var _centre := Vector3.ZERO
var _heard := []


func _initialize() -> void:
	yield(self, "idle_frame")
	_pixels = read("pixels.json")
	_view.size = Vector2(_pixels.width, _pixels.height)
	root.add_child(_view)
	var level: Node = load("res://tower.glb").instance()
	_view.add_child(level)
	var mesh: MeshInstance = _all(level, "MeshInstance")[0]
	var box := mesh.get_transformed_aabb()
	_centre = box.position + box.size / 2.0
	_test_camera_node()
	_test_imported_cameras()
	yield(_test_events(), "completed")
	finish()


func _test_camera_node() -> void:
	var camera := add_camera(_view)
	var worst := 0.0
	for sample in _pixels.samples:
		camera.play(sample.take)
		camera.operator.advance_take(camera, 0.0)
		camera.operator.advance_take(camera, sample.time)
		worst = max(worst, _miss(camera, sample))
	report("the camera node is within %.4f px on %d samples" % [worst, _pixels.samples.size()])
	camera.free()


# Godot 3 ignores an animated FOV, so takes that zoom are left out. So is the first frame after a cut: its importer
# resamples at times that it adds up in float32, which fall just short of that frame and so inside the cut.
func _test_imported_cameras() -> void:
	var scene: Node = load("res://export.glb").instance()
	_view.add_child(scene)
	var player: AnimationPlayer = _all(scene, "AnimationPlayer")[0]
	var worst := 0.0
	var count := 0
	var shots := Export.new(read("export-godot.json"))
	for sample in _pixels.samples:
		if sample.zooms or shots.take(sample.take).frame_at(sample.time).cut:
			continue
		player.play(sample.take)
		player.seek(sample.time, true)
		var carrier := scene.get_node(player.get_animation(sample.take).track_get_path(0))
		worst = max(worst, _miss(_all(carrier, "Camera")[0], sample))
		count += 1
	expect(count > 0, "some takes do not zoom")
	report("export.glb is within %.4f px on %d samples" % [worst, count])


func _test_events() -> void:
	var camera := add_camera(_view)
	expect(camera.connect("event", self, "_hear") == OK, "the node has an event signal")
	var expected := []
	for take in read("export-godot.json").takes:
		for event in take.events:
			expected.append(event.name)
		if take.events.size() > 0:
			camera.play(take.name)
			yield(create_timer(take.duration + 0.1), "timeout")
	expect(expected.size() > 0 and _heard == expected, "each event is signalled once, in order: %s" % [_heard])


func _hear(event_name: String) -> void:
	_heard.append(event_name)


func _miss(camera: Camera, sample: Dictionary) -> float:
	var miss := camera.unproject_position(_centre).distance_to(Vector2(sample.pixel.x, sample.pixel.y))
	expect(miss <= 0.1, "%s is %f px out on frame %d" % [sample.take, miss, sample.frame])
	return miss


func _all(node: Node, type: String) -> Array:
	var found := [node] if node.is_class(type) else []
	for child in node.get_children():
		found += _all(child, type)
	return found
