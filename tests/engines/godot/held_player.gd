extends "node_suite.gd"
# A finding that a stand-in for the editor replays over the live link, in a game whose player runs and falls.

const HOME := Vector3(20.0, 50.0, 0.0)


class Runner:
	extends CharacterBody3D

	func _physics_process(delta: float) -> void:
		velocity = Vector3(3.0, velocity.y - 9.8 * delta, 0.0)
		move_and_slide()


# It signals in each frame, either just before the cameras move or once everything has.
class Watcher:
	extends Node

	signal reached

	func _init(priority: int) -> void:
		process_priority = priority

	func _process(_delta: float) -> void:
		reached.emit()


var _server := TCPServer.new()
var _sockets: Array[WebSocketPeer] = []
var _early := Watcher.new(0)
var _late := Watcher.new(100)


func run() -> void:
	expect(_server.listen(0, "127.0.0.1") == OK, "the stand-in listens")
	ProjectSettings.set_setting("railwright/link_address", "ws://127.0.0.1:%d/token" % _server.get_local_port())
	root.add_child(_early)
	root.add_child(_late)
	for mode: String in ["interpolated", "smoothed", "plain"]:
		physics_interpolation = mode == "interpolated"
		await _replay(Runner.new(), [DirectorNode], mode, "ends")
		await _replay(RigidBody3D.new(), [CameraNode], mode, "closes")
	await _replay(Runner.new(), [CameraNode, DirectorNode], "smoothed", "ends")
	await _replay(Runner.new(), [CameraNode], "smoothed", "is freed")
	report("a replayed player is held, and then goes back")


func _replay(body: PhysicsBody3D, types: Array[GDScript], mode: String, ending: String) -> void:
	var what := "the %s %s, in a replay that %s, " % [mode, body.get_class(), ending]
	var velocity := "velocity" if body is CharacterBody3D else "linear_velocity"
	add_body(root, 0.0, body)
	var nodes: Array[CameraNode] = []
	for type: GDScript in types:
		nodes.append(add_changed(type, read("export-godot.json"), body))
		nodes[-1].smooths_player = mode == "smoothed"
	await _accept(nodes.size())
	var subject := nodes[0].operator.runner.subject
	var frame: Dictionary = {"time": 0.0, "position": _xyz(Vector3(7.0, 8.0, 9.0)), "cut": false, "jump": false}
	frame.merge({"rotation": {"x": 0, "y": 0, "z": 0, "w": 1}, "fovVertical": 60, "fovHorizontal": 90})
	frame.merge({"near": 0.1, "far": 100})

	body.position = HOME
	body.set(velocity, Vector3(3.0, 2.0, 0.0))
	_show(frame, "Nobody", Vector3.ZERO)
	await frames(5)
	await _early.reached
	expect(body.position.distance_to(HOME) < 1.0, what + "is left alone if it is another subject")

	var before: Array[Variant] = [body.transform, body.get(velocity)]
	var worst := 0.0
	for index: int in 100:
		# The editor's frames are slower than the game's. The feet are 1 m below the body's origin.
		var feet := HOME + Vector3(-2.0, 0.0, floorf(index / 4.0) * 0.1)
		if index % 4 == 0:
			_show(frame, subject, feet)
		await _late.reached
		var now := body.global_transform
		worst = maxf(worst, now.origin.distance_to(feet + Vector3.UP) + now.basis.z.distance_to(Vector3.LEFT))
		await _early.reached
	expect(worst < 0.001, what + "ends each frame where the editor has it, not %f away" % worst)
	expect(body.get(velocity).length() < 3.1, what + "gathers no speed")
	expect(nodes[0].position == Vector3(7.0, 8.0, 9.0), what + "is seen through the editor's camera")

	for socket: WebSocketPeer in _sockets:
		if ending == "ends":
			socket.send_text('{"type": "show", "name": ""}')
		elif ending == "closes":
			socket.close(-1)
	if ending == "is freed":
		nodes.pop_back().free()
	await _late.reached
	expect([body.transform, body.get(velocity)] == before, what + "goes back, moving as it was")
	await _late.reached
	for node: CameraNode in nodes:
		expect(node.operator.frame.cut, what + "has its cameras start afresh")
	await frames(6)
	var moved: Vector3 = body.position - before[0].origin
	expect(moved.distance_to(before[1] * 0.1) < 0.12, what + "carries on from there, not by %s" % moved)
	for node: Node in nodes + [body]:
		node.free()


func _accept(count: int) -> void:
	_sockets.clear()
	while _sockets.size() < count or _sockets.any(_is_connecting):
		if _server.is_connection_available():
			_sockets.append(WebSocketPeer.new())
			_sockets[-1].accept_stream(_server.take_connection())
		await process_frame
	await frames(3)


func _is_connecting(socket: WebSocketPeer) -> bool:
	socket.poll()
	return socket.get_ready_state() == WebSocketPeer.STATE_CONNECTING


func _show(frame: Dictionary, subject: String, feet: Vector3) -> void:
	var player: Dictionary = {"subject": subject, "position": _xyz(feet), "forward": _xyz(Vector3.RIGHT)}
	for socket: WebSocketPeer in _sockets:
		socket.send_text(JSON.stringify({"type": "show", "name": "Finding", "frame": frame, "player": player}))
		socket.poll()


func _xyz(v: Vector3) -> Dictionary:
	return {"x": v.x, "y": v.y, "z": v.z}
