extends "suite.gd"
# The two nodes, as the manual describes them.


func run() -> void:
	for type in ProjectSettings.get_global_class_list():
		expect(type.base != "", "the editor knows the base of %s, and so can list it" % type["class"])
	await _test_take()
	await _test_events()
	await _test_following()
	await _test_cast()
	await _test_own_cast()


func _frames(count: int) -> void:
	for _frame in count:
		await physics_frame


func _add_node(name: String) -> Node3D:
	var node := Node3D.new()
	node.name = name
	root.add_child(node)
	return node


func _add_director(file: String, cast: Array) -> DirectorNode:
	var cameras := DirectorNode.new()
	cameras.export_file = file
	cameras.player = _add_node("Player")
	cameras.cast.append_array(cast)
	root.add_child(cameras)
	return cameras


func _clear() -> void:
	for node in root.get_children():
		node.free()


func _test_take() -> void:
	var camera := add_camera(root)
	camera.play("Scene")
	await _frames(20)
	var frame := camera.operator.take.frame_at(camera.operator.time)
	expect(camera.operator.time > 0.2 and camera.position == frame.position, "the camera node plays a take")
	expect(not camera.is_physics_interpolated(), "a take is not interpolated")
	_clear()


func _test_events() -> void:
	var camera := add_camera(root)
	var heard := []
	camera.event.connect(heard.append)
	var expected := []
	for take in read("export-godot.json").takes:
		expected += names_of(take.events)
		if take.events.size() > 0:
			camera.play(take.name)
			await create_timer(take.duration + 0.1).timeout
	expect(expected.size() > 0 and heard == expected, "each event is signalled once, in order: %s" % [heard])
	_clear()


# The camera has no type here, as in most games' scripts.
func _test_following() -> void:
	var camera = add_camera(root)
	var player := _add_node("Player")
	var friend := _add_node("Friend")
	friend.position.x = 3.0
	camera.follow("Party", player)
	await _frames(2)
	var alone: Vector3 = camera.position
	expect(camera.is_physics_interpolated(), "a live camera is interpolated")
	camera.operator.group = [friend]
	camera.operator.live.reset()
	await _frames(2)
	expect(camera.position.distance_to(alone) > 1.0, "a node in the group is framed too")
	friend.free()
	player.position.x = 200.0
	camera.operator.live.reset()
	await _frames(2)
	expect(camera.position.distance_to(alone + player.position) < 0.001, "a reset camera is by its player alone")
	expect(camera.operator.shots.rail("Loop").length > 0.0, "the export's rails can be had")
	_clear()


func _test_cast() -> void:
	var member := _add_node("Hero")
	var cameras := _add_director("res://export-godot.json", [null, member])  # The inspector adds empty places.
	cameras.play("Scene")
	await _frames(30)
	var place: Dictionary = cameras.operator.shots.subject("Hero").place_at(cameras.director.take_time())
	expect(member.position.distance_to(place.position) < 0.0001, "a cutscene places the cast")
	expect(member.basis.z.dot(place.forward) < -0.9999, "a cutscene turns the cast")
	_clear()


func _test_own_cast() -> void:
	var json: Dictionary = read("export-godot.json")
	var actor: Dictionary = json.subjects[0].duplicate()
	actor.merge({"rail": "", "moves": [], "position": {"x": 7.0, "y": 0.0, "z": 8.0}}, true)
	named(json.takes, "Scene").merge({"ownsCast": true, "cast": [actor]}, true)
	FileAccess.open("user://own-cast.json", FileAccess.WRITE).store_string(JSON.stringify(json))
	var nodes := [_add_node(actor.name), _add_node(json.subjects[1].name)]
	nodes[1].position = Vector3.ONE
	_add_director("user://own-cast.json", nodes).play("Scene")
	await _frames(5)
	expect(nodes[0].position == Vector3(7.0, 0.0, 8.0), "a cutscene stages its own cast")
	expect(nodes[1].position == Vector3.ONE, "a cutscene leaves everyone else alone")
	_clear()
