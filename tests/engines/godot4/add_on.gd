extends Node3D
# Conformance, the camera node and the example, under Godot 4's own physics. The lines that start with "> " are the
# report.

const Conformance = preload("conformance.gd")
const RailCamera = preload("railwright/camera_godot4.gd")

const WALL_FACE := 2.0  # Its z.

var _failures := 0


func _ready() -> void:
	Conformance.new().run_in(self)
	await _test_collision()
	await _test_take()
	await _test_cast()
	await _test_example()
	if _failures == 0:
		print("PASSED")
	get_tree().quit()


func read(file_name: String):
	return JSON.parse_string(FileAccess.get_file_as_string("res://" + file_name))


func basis_of(q: Dictionary) -> Basis:
	return Basis(Quaternion(q.x, q.y, q.z, q.w))


func expect(holds: bool, promise: String) -> void:
	if not holds:
		_failures += 1
		print("FAILED: " + promise)


func report(line: String) -> void:
	print("> godot 4: " + line)


func _add_camera(parent: Node) -> RailCamera:
	var camera := RailCamera.new()
	camera.export_file = "res://export-godot.json"
	parent.add_child(camera)
	expect(camera.problems.is_empty(), "the camera node verifies its export")
	expect(camera.operator.link == null, "an exported game has no live link")
	return camera


func _add_body(parent: Node, body: PhysicsBody3D, shape: Shape3D, centre: Vector3) -> Node3D:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	holder.position = centre
	body.add_child(holder)
	parent.add_child(body)
	return body


# A subject with a body of its own walks with its back to a wall, so that each camera wants to be on the far side.
func _test_collision() -> void:
	var cube := BoxMesh.new()
	cube.size = Vector3(100.0, 100.0, 0.2)
	var box := BoxShape3D.new()
	box.size = cube.size
	var walks := []
	for shape in [box, cube.create_trimesh_shape()]:
		var level := Node3D.new()
		level.position.y = 200.0 * walks.size()
		add_child(level)
		_add_body(level, StaticBody3D.new(), shape, Vector3(0.0, 0.0, WALL_FACE + 0.1))
		var subject := _add_body(level, CharacterBody3D.new(), SphereShape3D.new(), Vector3.UP)
		await get_tree().physics_frame
		for settings in read("export-godot.json").cameras:
			if settings.name in ["Snap", "Smooth", "Slide"]:
				var camera := _add_camera(level)
				camera.follow(settings.name, subject)
				walks.append({"camera": camera, "subject": subject, "settings": settings, "least": INF, "shape": shape})
	expect(walks.size() == 6, "there is a camera for each mode")
	await get_tree().physics_frame
	for frame in range(120):
		await get_tree().physics_frame
		for walk in walks:
			walk.least = minf(walk.least, WALL_FACE - walk.camera.position.z - walk.settings.collision.radius)
			walk.subject.position.x = 0.08 * frame
			walk.subject.rotation.y = 0.5 * sin(frame * TAU / 120.0)
	for walk in walks:
		var what: String = "%s against a %s" % [walk.settings.name, walk.shape.get_class()]
		expect(walk.least >= 0.0 and walk.least < 0.05, "%s comes up to the wall and no further" % what)
		expect(walk.camera.position.x > 4.0, "%s does not stick: %s" % [what, walk.camera.position])
		report("%s clears it by %.1f mm" % [what, walk.least * 1000.0])
	for level in get_children():
		level.free()


func _test_take() -> void:
	var camera := _add_camera(self)
	camera.play("Scene")
	for _frame in range(20):
		await get_tree().process_frame
	var frame := camera.operator.take.frame_at(camera.operator.time)
	expect(camera.operator.time > 0.2 and camera.position == frame.position, "the camera node plays a take")
	expect(not camera.is_physics_interpolated(), "a take is not interpolated")
	camera.free()


func _test_cast() -> void:
	var member := Node3D.new()
	member.name = read("conformance-godot.json").subjectSamples[0].subject
	var cameras = preload("railwright/director_godot4.gd").new()
	cameras.export_file = "res://export-godot.json"
	cameras.player = self
	cameras.cast.append_array([null, member])  # The inspector adds empty places.
	add_child(member)
	add_child(cameras)
	cameras.play("Scene")
	for _frame in range(30):
		await get_tree().physics_frame
	var place: Dictionary = cameras.operator.shots.subject(member.name).place_at(cameras.director.take_time())
	expect(member.position.distance_to(place.position) < 0.0001, "a cutscene places the cast")
	expect(member.basis.z.dot(place.forward) < -0.9999, "a cutscene turns the cast")
	cameras.free()


# Walks the tour with the stick, as a player would.
func _test_example() -> void:
	var example: Node3D = load("res://railwright/example/keep.tscn").instantiate()
	add_child(example)
	var cameras = example.get_node("Cameras")
	var tour := [Vector3(0, 0, -7), Vector3(5, 0, -11.5), Vector3(33, 0, -11.5), Vector3(37.5, 0, -15.5)]
	var seen := []
	var heard := []
	cameras.event.connect(heard.append)
	cameras.finished.connect(heard.append.bind("finished"))
	var lens := PhysicsShapeQueryParameters3D.new()
	lens.shape = SphereShape3D.new()
	lens.shape.radius = 0.1
	expect(cameras.problems.is_empty(), "the example's export verifies")
	for _frame in range(1800):
		await get_tree().physics_frame
		var way: Vector3 = tour[0] - example.get_node("Hero").position
		if way.length() < 0.5 and tour.size() > 1:
			tour.pop_front()
		var stick := way.rotated(Vector3.UP, -cameras.rotation.y).normalized()
		for push in [["ui_right", stick.x], ["ui_left", -stick.x], ["ui_down", stick.z], ["ui_up", -stick.z]]:
			Input.action_press(push[0], maxf(push[1], 0.0))
		if seen.is_empty() or seen[-1] != cameras.director.live:
			seen.append(cameras.director.live)
		lens.transform.origin = cameras.position
		var touches := not get_world_3d().direct_space_state.intersect_shape(lens, 1).is_empty()
		expect(cameras.operator.frame == null or not touches, "the camera is clear at %s" % cameras.position)
		if seen.size() == 6:
			break
	expect(seen == ["Chase", "Hall camera", "Gallery camera", "Shrine camera", "Offering", "Shrine camera"], str(seen))
	expect(heard == ["Obelisk wakes", "finished"], "the cutscene's signals come once: %s" % [heard])
	report("the example cuts to %s" % [seen])
