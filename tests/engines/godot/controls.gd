extends "node_suite.gd"
# The calls of a gameplay camera, made on both nodes.

const AIM := Vector3.UP * 1.5

var _player: Node3D


func run() -> void:
	for type in [CameraNode, DirectorNode]:
		for test in [_test_parameter, _test_lock, _test_crosshair, _test_pause, _test_bone, _test_tilt, _test_moves]:
			await test.call(type)
			clear()
		await _test_skip(type)
		clear()
		await frames(1)


# The orbit is level, 4 m behind the player's aim point, and does not lag. `change` may edit the export's JSON.
func _add(type: GDScript, change := func(_json, _orbit): pass, player: Node3D = null) -> CameraNode:
	var json: Dictionary = read("export-godot.json")
	var orbit := named(json.cameras, "Orbit")
	orbit.body.merge({"pitch": 0.0, "shoulder": 0.0, "recentre": 0.0, "maxLag": 0.001}, true)
	json.directors[0].zones = []
	change.call(json, orbit)
	_player = add_body(root, 1.0) if player == null else player
	return add_changed(type, json, _player)


func _expect_at(camera: Node3D, place: Vector3, promise: String) -> void:
	await frames(3)
	expect(camera.position.distance_to(place) < 0.005, "%s: %s is not %s" % [promise, camera.position, place])


func _test_parameter(type: GDScript) -> void:
	var curve := [{"time": 0.0, "value": 4.0, "slope": 0.0}, {"time": 1.0, "value": 2.0, "slope": 0.0}]
	var binding := {"setting": "body.distance", "input": "zoom", "curve": curve, "damping": 0.0}
	var camera := _add(type, func(_json, orbit): orbit.bindings = [binding])
	root.remove_child(camera)
	var early: CameraNode = type.new()
	early.set_parameter("zoom", 1.0)
	early.set_view(90.0, 0.0)
	early.fov_offset = 10.0
	for property in ["export_file", "camera_name", "subject"]:
		early.set(property, camera.get(property))
	camera.free()
	root.add_child(early)
	await _expect_at(early, AIM + Vector3.RIGHT * 2.0, "a node keeps what it is told before it is ready")
	expect(early.fov == 70.0 and early.view == {"yaw": 90.0, "pitch": 0.0}, "it has its FOV and its view")
	expect(early.move_direction(Vector2.UP).distance_to(Vector3.LEFT) < 0.0001, "the stick moves as the view looks")
	early.shake_scale = 0.0
	early.shake(Vector3.ZERO, 5.0, 50.0, 1.0, 1.0)
	await _expect_at(early, AIM + Vector3.RIGHT * 2.0, "the player can switch shake off")
	early.shake_scale = 1.0
	await frames(1)
	expect(early.position.distance_to(AIM + Vector3.RIGHT * 2.0) > 0.01, "a shake moves the camera")


func _test_lock(type: GDScript) -> void:
	var camera := _add(type)
	var foe := add_body(root, 1.5)
	foe.position.x = 8.0
	camera.lock_on(foe)
	await frames(90)
	await _expect_at(camera, AIM + Vector3.LEFT * 4.0, "an orbit turns to a node")
	foe.free()
	await frames(1)
	camera.look(90.0, 0.0)
	await _expect_at(camera, AIM + Vector3.BACK * 4.0, "a node that is freed is let go")


func _test_crosshair(type: GDScript) -> void:
	var camera := _add(type)
	var foe := add_body(root, 1.5)
	foe.position.z = -8.0
	foe.collision_layer = 4
	await frames(3)
	var found := camera.crosshair()
	var is_on_foe: bool = found.hit and found.position.distance_to(AIM + Vector3.FORWARD * 7.5) < 0.001
	expect(is_on_foe and found.collider == foe, "the crosshair finds a body that the camera passes: %s" % found)
	camera.sight_mask = 1
	await frames(1)
	found = camera.crosshair(20.0)
	expect(not found.hit and found.collider == null and absf(found.position.z + 16.0) < 0.001, "it keeps to its mask")


func _test_pause(type: GDScript) -> void:
	var camera := _add(type)
	camera.look_left = "ui_left"
	camera.look_speed = 540.0
	add_body(root, 1.5, StaticBody3D.new()).position.x = 3.0
	await frames(2)
	paused = true
	for turns in [false, true]:
		camera.look_while_paused = turns
		Input.action_press("ui_left")
		await frames(10)
		Input.action_release("ui_left")
		await _expect_at(camera, AIM + (Vector3.RIGHT * 2.3 if turns else Vector3.BACK * 4.0), "the view in a pause")
	camera.look(90.0, 0.0)
	await _expect_at(camera, AIM + Vector3.FORWARD * 4.0, "a script turns the view in a pause")
	paused = false


func _test_bone(type: GDScript) -> void:
	var body := add_body(root, 1.0)
	var skeleton := Skeleton3D.new()
	skeleton.add_bone("rig_Head")
	body.add_child(skeleton)
	var camera := _add(type, func(json, _orbit): named(json.subjects, "Hero").aimBone = "rig:Head", body)
	for head in [Vector3(0.3, 0.9, 0.0), Vector3(0.0, 1.7, -0.2)]:
		skeleton.set_bone_pose_position(0, head)
		await _expect_at(camera, head + Vector3.BACK * 4.0, "an orbit follows the aim bone")
	skeleton.free()
	await frames(2)


func _test_tilt(type: GDScript) -> void:
	for up in ["world", "subject"]:
		var player := add_node("Player")
		player.rotation.z = PI / 2.0
		var camera := _add(type, func(_json, orbit): orbit.aim.up = up, player)
		var top := Vector3.LEFT if up == "subject" else Vector3.UP
		await _expect_at(camera, top * 1.5 + Vector3.BACK * 4.0, "a camera with the %s's up" % up)
		var right := camera.move_direction(Vector2.RIGHT)
		expect(right.distance_to(Vector3.FORWARD.cross(top)) < 0.001, "the stick moves across that up")


func _test_moves(type: GDScript) -> void:
	var camera := _add(type)
	var wall := add_body(root, 1.5, StaticBody3D.new())
	wall.position = Vector3(503.0, 0.0, 0.0)
	await frames(2)
	for verb in ["shift", "carry"]:
		_player.position.x += 500.0
		_player.rotate_y(PI / 2.0)
		camera.call(verb, Vector3.RIGHT * 500.0, 90.0)
		await frames(1)
		expect(not camera.operator.frame.cut, "a %s is no cut" % verb)
		var arm := Vector3.RIGHT * 2.3 if verb == "shift" else Vector3.FORWARD * 4.0
		await _expect_at(camera, _player.position + AIM + arm, "a camera goes along in a " + verb)
	camera.look(30.0, 0.0)
	await frames(1)
	camera.reset()
	await _expect_at(camera, _player.position + AIM + Vector3.FORWARD * 4.0, "a reset camera is behind the player")


func _test_skip(type: GDScript) -> void:
	var camera := _add(type)
	var hero := add_node("Hero")
	camera.set("cast", [hero] as Array[Node3D])
	var heard := []
	camera.event.connect(heard.append)
	camera.finished.connect(heard.append.bind("finished"))
	camera.shift(Vector3.UP * 100.0)
	camera.play("Scene")
	await frames(5)
	camera.skip()
	camera.skip()
	await frames(1)
	expect(heard == ["Start", "Door", "End", "finished"] and not camera.is_playing(), "a skip passes %s" % [heard])
	await frames(3)
	expect(heard.size() == 4, "it passes them once")
	var take := camera.operator.shots.take("Scene")
	var last: Vector3 = take.cast[0].position_at(4.0) if type == DirectorNode else take.frame_at(4.0).position
	var moved: Node3D = hero if type == DirectorNode else camera
	expect(moved.position.distance_to(last + Vector3.UP * 100.0) < 0.001, "a skipped take is left at its shifted end")
	heard.clear()
	camera.play("Scene")
	camera.skip()
	camera.play("Tripod")
	await frames(1)
	expect(heard == ["Start", "Door", "End", "finished"], "a skip passes them before the next take too: %s" % [heard])
