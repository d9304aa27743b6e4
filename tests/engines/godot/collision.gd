extends "suite.gd"
# The manual's recipe, and live cameras against Godot's physics: a subject with a body of its own walks along a
# wall with its back to it, so that the place where the camera wants to be is on the far side.

const Recipe = preload("recipe.gd")

const WALL_FACE := 2.0  # Its z.
const FRAMES := 240

var _level: Spatial
var _subject: KinematicBody


func _initialize() -> void:
	yield(self, "idle_frame")
	var box := BoxShape.new()
	box.extents = Vector3(50.0, 50.0, 0.1)
	var cube := CubeMesh.new()
	cube.size = box.extents * 2.0
	var json: Dictionary = read("export-godot.json")
	for shape in [box, cube.create_trimesh_shape()]:
		var line: String = "%s, %s:" % [ProjectSettings.get("physics/3d/physics_engine"), shape.get_class()]
		for mode in ["snap", "smooth", "slide"]:
			_build(shape)
			line += yield(_walk(_chaser(json, mode)), "completed")
			_level.free()
		report(line)
	_build(box)
	yield(_test_recipe(json), "completed")
	finish()


func _build(wall_shape: Shape) -> void:
	_level = Spatial.new()
	root.add_child(_level)
	_add_body(StaticBody.new(), wall_shape, Vector3(0.0, 0.0, WALL_FACE + 0.1))
	_subject = KinematicBody.new()
	_subject.name = "Player"
	_add_body(_subject, SphereShape.new(), Vector3.UP)


func _add_body(body: PhysicsBody, shape: Shape, centre: Vector3) -> void:
	var holder := CollisionShape.new()
	holder.shape = shape
	holder.translation = centre
	body.add_child(holder)
	_level.add_child(body)


func _chaser(json: Dictionary, mode: String) -> Dictionary:
	for camera in json.cameras:
		if camera.collision.mode == mode and camera.body.type in ["follow", "spring"]:
			return camera
	expect(false, "the export has a chase camera in mode " + mode)
	return {}


func _walk(settings: Dictionary):
	var camera := add_camera(_level)
	camera.follow(settings.name, _subject)
	yield(self, "physics_frame")
	var least := INF
	var start := INF
	for frame in range(FRAMES):
		yield(self, "physics_frame")
		least = min(least, WALL_FACE - camera.translation.z - settings.collision.radius)
		start = min(start, camera.translation.x)
		_subject.translation.x += 0.05
		_subject.rotation.y = 0.5 * sin(frame * TAU / FRAMES)
	var mode: String = settings.collision.mode
	expect(least >= 0.0 and least < 0.05, "%s comes up to the wall and no further: %f" % [mode, least])
	expect(camera.translation.x - start > 6.0, "%s does not stick to the wall: %s" % [mode, camera.translation])
	return " %s clears the wall by %.1f mm;" % [mode, least * 1000.0]


func _test_recipe(json: Dictionary):
	_chaser(json, "snap").name = "Chase"
	json.takes[0].name = "Intro"
	var file := File.new()
	expect(file.open("res://shots.json", File.WRITE) == OK, "writes the recipe's export")
	file.store_string(to_json(json))
	file.close()
	var recipe := Recipe.new()
	_level.remove_child(_subject)
	recipe.add_child(_subject)
	_level.add_child(recipe)
	var camera: Camera = root.get_camera()
	yield(create_timer(json.takes[0].duration / 2.0), "timeout")
	var operator = camera.get("operator")
	var frame = operator.take.frame_at(operator.time)
	expect(operator.time > 0.0 and camera.translation == frame.position, "the recipe plays its take")
	yield(create_timer(json.takes[0].duration / 2.0 + 0.5), "timeout")
	expect(operator.live != null and camera.translation.z > 1.0 and camera.translation.z < WALL_FACE, "then it chases")
	report("the recipe plays a take and then follows")
