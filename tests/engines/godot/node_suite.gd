extends "suite.gd"
# What the tests of the nodes share.

const OUTSIDE_ZONES := Vector3(20.0, 0.0, 0.0)


func frames(count: int) -> void:
	for _frame in count:
		await physics_frame


func add_node(name: String, parent: Node = root) -> Node3D:
	var node := Node3D.new()
	node.name = name
	parent.add_child(node)
	return node


# The body is a capsule 2 m tall, whose middle is `rise` above the origin.
func add_body(parent: Node, rise: float, body: PhysicsBody3D = CharacterBody3D.new()) -> PhysicsBody3D:
	var shape := CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.position.y = rise
	body.add_child(shape)
	parent.add_child(body)
	return body


func add_director(settings: Dictionary = {}) -> DirectorNode:
	var cameras := DirectorNode.new()
	cameras.export_file = "res://export-godot.json"
	cameras.player = add_node("Player")
	cameras.player.position = OUTSIDE_ZONES
	cameras.cast.assign(settings.get("cast", []))
	for property in settings:
		if property != "cast":
			cameras.set(property, settings[property])
	root.add_child(cameras)
	return cameras


# Adds either node with an edited export, which runs the first director or else that director's own camera.
func add_changed(type: GDScript, json: Dictionary, player: Node3D) -> CameraNode:
	for camera in json.cameras:
		camera.probes = []
	FileAccess.open("user://changed.json", FileAccess.WRITE).store_string(JSON.stringify(json))
	var node: CameraNode = type.new()
	node.export_file = "user://changed.json"
	node.camera_name = json.directors[0].camera
	node.subject = player
	root.add_child(node)
	return node


func clear() -> void:
	for node in root.get_children():
		node.free()
