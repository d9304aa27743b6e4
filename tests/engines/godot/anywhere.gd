extends "node_suite.gd"
# Takes that are played at a place, and conversations. The export is the example's: "Open chest" is anchored at the
# origin facing +Z, with Hero 1 m in front of it, and "Talk" is a conversation camera.

# The path is in parts, or the test of exported games would find this file packed.
const KEEP := "res://addons/railwright/example/" + "keep.json"
const STEP := 1.0 / 30.0
const PLACE := Transform3D(Basis(Vector3.UP, 1.0), Vector3(-30.0, 2.0, 40.0))
# A place faces along its -Z, and the anchor along +Z.
const CARRY := PLACE * Transform3D(Basis(Vector3.UP, PI), Vector3.ZERO)
const PAIR: Array[String] = ["Hero", "Friend"]


func run() -> void:
	_test_take_is_moved_rigidly()
	_test_bad_calls_change_nothing()
	_test_updates()
	await _test_node_plays_at_place()
	await _test_node_converses()
	await _test_example()


func _keep() -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(KEEP))


func _director(shots: Export):
	var director := shots.director("Keep")
	director.place_subject("Friend", Vector3(0.0, 0.0, 8.0), Vector3.BACK, 1.5)
	_step(director)
	return director


func _step(director, seconds := STEP):
	return director.step(Vector3(0.0, 0.0, 10.0), Vector3.FORWARD, seconds)


func _play(director) -> void:
	director.play("Open chest", 0.0, {"position": PLACE.origin, "forward": -PLACE.basis.z})


func _test_take_is_moved_rigidly() -> void:
	var shots := Export.new(_keep())
	var director = _director(shots)
	_play(director)
	for index in range(1, 39):
		var frame = _step(director, 0.105)
		var baked := shots.take("Open chest").frame_at(0.105 * index)
		expect(frame.position.distance_to(CARRY * baked.position) < 0.0001, "the eye is carried at step %d" % index)
		expect(Maths.angle_apart(frame.rotation, CARRY.basis * baked.rotation) < 0.001, "and turned")
	var mark := {"position": Vector3.BACK, "forward": Vector3.FORWARD}
	var moved: Dictionary = director.shifted(mark, "Open chest")
	expect(moved.position.is_equal_approx(PLACE * Vector3.FORWARD), "the cast stands in front of the place")
	expect(moved.forward.is_equal_approx(PLACE.basis.z), "and faces it")
	director.play("Open chest")
	expect(director.shifted(mark, "Open chest") == mark, "a take with no place is back where it was made")


func _test_bad_calls_change_nothing() -> void:
	var shots := Export.new(_keep())
	var pestered = _director(shots)
	var calm = _director(shots)
	expect(not pestered.speak("Hero") and reported("No conversation"), "nobody speaks outside a conversation")
	for director in [pestered, calm]:
		expect(director.converse("Talk", PAIR, 0.0) and director.speak("Friend"), "a conversation starts")
	pestered.place_subject("Bystander", Vector3.ZERO, Vector3.BACK, 1.0)
	pestered.place_subject("Ghost", Vector3.ZERO, Vector3.BACK)
	for bad in [["Chase", PAIR, "not a conversation"], ["Nope", PAIR, "no camera"], ["Talk", ["Hero"], "2 to 4"],
			["Talk", ["Hero", "Hero"], "twice"], ["Talk", ["Hero", "Ghost"], "Ghost"]]:
		var names := Array(bad[1], TYPE_STRING, &"", null)
		expect(not pestered.converse(bad[0], names) and reported(bad[2]), "%s is refused" % [bad])
	expect(not pestered.speak("Bystander") and reported("not in the conversation"), "a bystander cannot speak")
	expect(not pestered.speak("Hero", "selfie") and reported("closeUp"), "an unknown shot is refused")
	for place in [{"position": Vector3.INF, "forward": Vector3.BACK}, {"position": Vector3.ZERO}]:
		pestered.play("Open chest", 0.0, place)
		expect(reported("finite"), "%s is refused" % place)
	for _frame in 20:
		expect(_step(pestered, 0.2).position == _step(calm, 0.2).position, "refused calls change nothing")


func _test_updates() -> void:
	var json := _keep()
	var shots := Export.new(json)
	var director = _director(shots)
	director.converse("Talk", PAIR, 0.0)
	var before: Vector3 = _step(director).position
	shots.update(json)
	var frame = _step(director)
	expect(frame.position == before and not frame.cut, "an update that changes nothing leaves a conversation alone")
	for type in ["fixed", "conversation"]:
		named(json.cameras, "Talk").body.type = type
		shots.update(json)
		var wanted := Vector3.ZERO if type == "fixed" else before
		expect(_step(director).position.distance_to(wanted) < 0.001, "the camera becomes a %s one" % type)
	_play(director)
	before = _step(director, 3.0).position
	for count in [1, 0]:
		json = _keep()
		named(json.takes, "Open chest").stretches.resize(count)
		shots.update(json)
		expect(_step(director).position.distance_to(before) < 0.0001, "a take plays on with %d stretches" % count)


# A trimesh that is 2 m tall stops every sweep that starts within it.
func _add_armoured(parent: Node) -> PhysicsBody3D:
	var body := add_body(parent, 1.0)
	var box := BoxMesh.new()
	box.size = Vector3(0.8, 2.0, 0.8)
	body.get_child(0).shape = box.create_trimesh_shape()
	return body


# Returns a director that has a player with a body, and a friend with a body 2 m ahead of it.
func _add_pair() -> DirectorNode:
	var level := add_node("Level")
	var hero := add_body(level, 1.0)
	hero.position = Vector3(0.0, 0.0, 10.0)
	var friend := _add_armoured(level)
	friend.name = "Friend"
	friend.transform = Transform3D(Basis(Vector3.UP, PI), Vector3(0.0, 0.0, 8.0))
	return add_director({"export_file": KEEP, "player": hero})


func _test_node_plays_at_place() -> void:
	# The take's Hero is someone other than the player here, whose body is round the start of every sweep.
	var json := _keep()
	json.directors[0].subject = "Watcher"
	var actor := _add_armoured(add_node("Stage"))
	actor.name = "Hero"
	var watcher := add_node("Watcher")
	var cameras = add_changed(DirectorNode, json, watcher)
	cameras.cast.assign([actor])
	actor.position = PLACE * Vector3.FORWARD + Vector3.RIGHT * 0.1
	await frames(2)
	cameras.play_at("Open chest", PLACE, 0.0)
	await frames(6)
	var baked: Vector3 = cameras.director.playing_take().frame_at(cameras.director.take_time()).position
	expect(cameras.position.distance_to(CARRY * baked) < 0.001, "the cast's bodies do not block a placed take")
	expect(actor.position.is_equal_approx(PLACE * Vector3.FORWARD), "the cast goes along")
	expect(watcher.position == Vector3.ZERO, "a player who is not in the take stays")
	clear()

	cameras = _add_pair()
	var chest := add_node("Chest")
	chest.transform = PLACE
	cameras.play_at("Open chest", chest)
	cameras.skip()
	expect(cameras.player.position.is_equal_approx(PLACE * Vector3.FORWARD), "a skip leaves the player on its mark")
	await frames(2)
	cameras.play_at("Open chest", null)
	expect(reported("cannot be played there") and not cameras.is_playing(), "a take needs somewhere to play")
	await cameras.finished
	await frames(1)
	clear()


# A close-up has the speaker's eyes a little over a third of the way down the picture, from well outside its body.
func _expect_close_up(cameras: DirectorNode, speaker: Node3D, height: float, promise: String) -> void:
	var eyes: Vector3 = speaker.position + Vector3.UP * height * (1.0 - _keep().subjects[0].eyeDrop)
	var seen := cameras.unproject_position(eyes) / root.get_visible_rect().size
	expect(absf(seen.y - 0.35) < 0.03 and absf(seen.x - 0.5) < 0.22, "%s: %s" % [promise, seen])
	expect(cameras.position.distance_to(eyes) > 0.7 * height, "%s, and its body is not in the way" % promise)


func _test_node_converses() -> void:
	var cameras := _add_pair()
	var friend: Node3D = root.get_node("Level/Friend")
	await frames(2)
	var chasing := cameras.position
	cameras.converse("Talk", [cameras.player, friend, null])
	expect(reported("Nobody") and not cameras.is_conversing(), "a missing node is refused")
	for height in [2.0, 1.2]:
		cameras.converse("Talk", [cameras.player, friend], 0.0)
		cameras.speak(friend, "closeUp")
		await frames(3)
		_expect_close_up(cameras, friend, height, "someone of %s m is framed" % height)
		for _frame in 30:
			friend.position.x += 0.01
			await frames(1)
		await frames(30)
		_expect_close_up(cameras, friend, height, "and is followed")
		cameras.end_conversation(0.05)
		await frames(6)
		expect(cameras.director.live == "Chase" and cameras.position.distance_to(chasing) < 0.001, "play resumes")
		cameras.set_height(friend, 1.2)
	friend.position = Vector3(0.0, 0.6, 12.5)
	await frames(45)
	expect(cameras.position.distance_to(chasing) > 0.1, "the friend's body is an obstacle again afterwards")
	cameras.converse("Talk", ["Hero", friend], 0.0)
	await frames(2)
	friend.free()
	await frames(2)
	expect(cameras.director.live == "Talk" and cameras.position.is_finite(), "a member may be freed")
	clear()


func _press() -> void:
	var key := InputEventAction.new()
	key.action = "ui_accept"
	key.pressed = true
	root.push_input(key)
	await frames(3)


func _test_example() -> void:
	var example: Node3D = load("res://addons/railwright/example/keep.tscn").instantiate()
	root.add_child(example)
	var cameras = example.get_node("Cameras")
	var hero: Node3D = example.get_node("Hero")
	for visit in [[Vector3(2.5, 0.0, 11.0), "Open chest", 1], [Vector3(-1.5, 0.0, 6.0), "Talk", 7]]:
		hero.position = visit[0]
		for _time in 2:
			await frames(2)
			for _line in visit[2]:
				await _press()
				expect(cameras.director.live == visit[1], "the example shows %s" % visit[1])
			await _press()
			expect(cameras.director.live == "Chase", "the example returns from %s" % visit[1])
	clear()
