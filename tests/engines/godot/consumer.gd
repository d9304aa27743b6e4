extends "suite.gd"
# Godot as a game uses it: its own import of the level, its own camera and its own projection.

var _pixels: Dictionary
var _view := SubViewport.new()
var _centre := Vector3.ZERO


func run() -> void:
	_pixels = read("pixels.json")
	_view.size = Vector2(_pixels.width, _pixels.height)
	_view.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	root.add_child(_view)
	var level: Node = load("res://tower.glb").instantiate()
	_view.add_child(level)
	var mesh: MeshInstance3D = level.find_children("*", "MeshInstance3D")[0]
	_centre = mesh.global_transform * mesh.get_aabb().get_center()
	_test_camera_node()
	_test_imported_cameras()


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


func _test_imported_cameras() -> void:
	var scene: Node = load("res://export.glb").instantiate()
	_view.add_child(scene)
	var player: AnimationPlayer = scene.find_children("*", "AnimationPlayer")[0]
	var worst := 0.0
	for sample in _pixels.samples:
		player.play(sample.take)
		player.seek(sample.time, true)
		worst = max(worst, _miss(scene.get_node(sample.take).find_children("*", "Camera3D")[0], sample))
	report("export.glb is within %.4f px on %d samples" % [worst, _pixels.samples.size()])


func _miss(camera: Camera3D, sample: Dictionary) -> float:
	var miss := camera.unproject_position(_centre).distance_to(Vector2(sample.pixel.x, sample.pixel.y))
	expect(miss <= 0.1, "%s is %f px out on frame %d" % [sample.take, miss, sample.frame])
	return miss
