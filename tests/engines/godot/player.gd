extends "node_suite.gd"
# The camera finds the player's feet, facing and colliders, however the game has put the player together.

const FORWARDS := [Vector3.FORWARD, Vector3.BACK, Vector3.RIGHT, Vector3.LEFT]

var _level: Node3D


func run() -> void:
	var others := [_holder, _own_scene, _beside_ball, _on_platform, _csg, _armed_later, _thrower]
	for build in [_body, _centred, _model] + others:
		await _test(build, 0)
	for axis in [1, 2, 3]:
		await _test(_body, axis)
	await _test_others_collide()
	await _test_teleport()
	await _test_speed()
	await _test_camera_under_player()


# Each of these makes a player whose feet are at the level's origin, and returns the node that the game would name.
func _body() -> Node3D:
	return add_body(_level, 1.0)


func _centred() -> Node3D:
	var body := add_body(_level, 0.0)
	body.position.y = 1.0
	return body


func _model() -> Node3D:
	var body := _centred()
	_in_the_way(body, StaticBody3D.new()).position.y = 0.0
	var model := add_node("Model", add_node("Pivot", body))
	model.position.y = 0.3
	return model


func _holder() -> Node3D:
	var holder := add_node("Holder", _level)
	holder.position.x = 9.0  # The body has walked away from the node that holds it.
	add_body(holder, 1.0).position.x = -9.0
	return holder


func _own_scene() -> Node3D:
	var scene := add_node("Hero", _level)
	var body := add_body(scene, 1.0)
	body.owner = scene
	_in_the_way(scene, RigidBody3D.new()).freeze = true
	return body


func _beside_ball() -> Node3D:
	var car := add_node("Car", _level)
	add_body(car, 1.0, RigidBody3D.new()).gravity_scale = 0.0
	_in_the_way(car, RigidBody3D.new()).freeze = true
	return add_node("Model", car)


func _on_platform() -> Node3D:
	var platform := add_body(_level, -9.0, AnimatableBody3D.new())
	return add_body(platform, 1.0)


func _csg() -> Node3D:
	var ball := CSGSphere3D.new()
	ball.radius = 3.0
	ball.use_collision = true
	ball.flip_faces = true
	_level.add_child(ball)
	return ball


func _armed_later() -> Node3D:
	var body := _body()
	create_timer(0.03).timeout.connect(_in_the_way.bind(body, StaticBody3D.new()))
	return body


func _thrower() -> Node3D:
	var thrower := add_node("Thrower", _level)
	create_timer(0.03).timeout.connect(_in_the_way.bind(thrower, RigidBody3D.new()))
	return thrower


func _in_the_way(parent: Node, body: PhysicsBody3D) -> PhysicsBody3D:
	body.position = Vector3(0.25, 1.0, 2.0)
	return add_body(parent, 1.0, body)


func _follow(build: Callable, axis: int) -> CameraNode:
	_level = add_node("Level")
	var camera := add_camera(root)
	camera.forward_axis = axis
	camera.follow("Orbit", build.call())
	await frames(8)
	return camera


# The orbit is 4 m behind a point 1.5 m above the feet, 0.5 m to the right, and tilted down by 15 degrees.
func _place_for(axis: int) -> Vector3:
	var view := Basis.looking_at(FORWARDS[axis]) * Basis(Vector3.RIGHT, deg_to_rad(-15.0))
	return Vector3.UP * 1.5 + view * Vector3(0.5, 0.0, 4.0)


func _test(build: Callable, axis: int) -> void:
	var camera := await _follow(build, axis)
	var miss := camera.position.distance_to(_place_for(axis))
	expect(miss < 0.001, "%s with axis %d puts the camera %f m out" % [build.get_method(), axis, miss])
	clear()


func _test_others_collide() -> void:
	for other in [RigidBody3D.new(), CharacterBody3D.new(), AnimatableBody3D.new()]:
		var build := func():
			var group := add_node("Group", _level)
			other.set("gravity_scale", 0.0)
			_in_the_way(group, other)
			return add_body(other if other is AnimatableBody3D else group, 1.0)
		var camera := await _follow(func(): return _at_origin(build.call()), 0)
		expect(camera.position.z < 2.0, "a %s that is not the player's stops the camera" % other.get_class())
		camera.collision_mask = 2
		await frames(2)
		expect(camera.position.z > 3.0, "the mask can be changed while the camera runs")
		clear()


func _at_origin(node: Node3D) -> Node3D:
	node.global_position = Vector3.ZERO
	return node


func _test_teleport() -> void:
	var camera := await _follow(_body, 0)
	camera.subject.position.x = 50.0
	await frames(2)
	expect(camera.position.distance_to(_place_for(0) + Vector3.RIGHT * 50.0) < 0.001, "the camera cuts to a respawn")
	camera.subject.free()
	await frames(2)
	camera.subject = _centred()
	await frames(2)
	expect(camera.position.distance_to(_place_for(0)) < 0.001, "the camera cuts to a new player")
	clear()


# Each case is the metres of each move, the frames from one move to the next, and how many cuts there are.
func _test_speed() -> void:
	for case in [[7.0, 1, 0], [7.0, 3, 0], [50.0, 30, 2]]:
		var camera := await _follow(_body, 0)
		var cuts := 0
		for frame in 40:
			camera.subject.position.z -= case[0] if frame % case[1] == 0 else 0.0
			await physics_frame
			cuts += int(camera.operator.frame.cut)
		expect(cuts == case[2], "%s gives %d cuts" % [case, cuts])
		clear()


func _test_camera_under_player() -> void:
	var body := add_body(root, 1.0)
	var camera := add_camera(body)
	camera.follow("Orbit", body)
	await frames(2)
	body.rotate_y(1.0)
	expect(camera.global_position.distance_to(_place_for(0)) < 0.001, "a player that turns does not swing its camera")
	clear()
