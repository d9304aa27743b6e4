extends "cutscene_suite.gd"
# The nodes apply a take's slow motion and tell of its lines. There are 60 frames in a second.

const GAMES_SCALE := 0.5

var _what: String


func run() -> void:
	var tests := [_test_whole, _test_endings, _test_pauses, _test_games_change, _test_own_use, _test_two, _test_plain]
	for type in [CameraNode, DirectorNode]:
		for test in tests:
			_what = " in %s on %s" % [test.get_method(), type.get_global_name()]
			Engine.time_scale = 1.0
			await test.call(type)
			clear()


func _near(got: float, wanted: float, most: float, promise: String) -> void:
	expect(abs(got - wanted) <= most, "%s%s: %s is not %s" % [promise, _what, got, wanted])


func _wait(count: int) -> void:
	for _frame in count:
		await process_frame


func _listen(node: CameraNode) -> Array:
	var heard := []
	node.line_changed.connect(func(line): heard.append(line.text if line else ""))
	node.finished.connect(func(): heard.append(Engine.time_scale))
	return heard


func _test_whole(type: GDScript) -> void:
	var node := add_duellist(type)
	var heard := _listen(node)
	for _playing in 2:
		heard.clear()
		await play_until(node, 0.0)
		var count := 0
		var world := 0.0
		while node.is_playing() and count < 600:
			world += root.get_process_delta_time()
			count += 1
			await process_frame
		_near(count, 240, 1, "the take lasts its 4 s on the screen")
		_near(world, 1.625, 0.02, "the game's time is the area under the rate")
		expect(heard == ["Stand aside.", "", "Never.", "", 1.0], "lines come before the end%s: %s" % [_what, heard])
		if type == DirectorNode:
			_near(node.player.position.x, 1.625, 0.01, "the cast keeps the world's time")


func _test_endings(type: GDScript) -> void:
	var ends := {
		"skip": func(node): node.skip(),
		"skip with a blend": func(node): node.skip(1.0),
		"release": func(node): node.director.release("Duel") if type == DirectorNode else node.operator.stop(),
		"replace": func(node): node.play("Wide"),
		"remove": func(node): root.remove_child(node),
		"free": func(node): node.free(),
	}
	for way in ends:
		Engine.time_scale = GAMES_SCALE
		var node := add_duellist(type)
		var hero := node.subject
		var heard := _listen(node)
		await play_until(node, 3.25)
		_near(Engine.time_scale, GAMES_SCALE * 0.5, 1e-9, "the rate multiplies the game's scale")
		expect(node.time_scale == 0.5 and node.line.subject == "Guard", "the node has the rate and the line" + _what)
		ends[way].call(node)
		for count in [0, 3]:
			await _wait(count)
			_near(Engine.time_scale, GAMES_SCALE, 0.0, "the game has its scale back after " + way)
		expect(heard.slice(2, 4) == ["Never.", ""], "the line ends after %s%s: %s" % [way, _what, heard])
		if way == "skip" and type == DirectorNode:
			_near(hero.position.x, 1.625, 1e-4, "a skip leaves the cast at the world's last second")
		if way == "remove":
			node.free()
		clear()


func _test_pauses(type: GDScript) -> void:
	var node := add_duellist(type)
	var pauses := {
		"the tree": func(on): paused = on,
		"the node": func(on): node.process_mode = Node.PROCESS_MODE_DISABLED if on else Node.PROCESS_MODE_INHERIT,
		"its processing": func(on): node.set_process(not on),
		"a scale of 0": func(on): Engine.time_scale = 0.0 if on else 1.0,
	}
	for way in pauses:
		for row in [[1.25, 0.25], [2.25, 0.0]]:
			await play_until(node, row[0])
			var before := take_time(node)
			pauses[way].call(true)
			await _wait(20)
			_near(take_time(node), before, 0.0, "the take stops in a pause of " + way)
			_near(Engine.time_scale, 0.0 if way == "a scale of 0" else 1.0, 0.0, "a pause has the game's scale")
			pauses[way].call(false)
			await _wait(6)
			_near(take_time(node), before + 0.1, 0.02, "the take goes on after a pause of " + way)
			_near(Engine.time_scale, row[1], 1e-5, "the rate comes back after a pause of " + way)


func _test_games_change(type: GDScript) -> void:
	var node := add_duellist(type)
	await play_until(node, 1.1)
	Engine.time_scale = 2.0
	await _wait(6)
	_near(Engine.time_scale, 0.5, 1e-9, "a scale that the game sets meanwhile is multiplied")
	_near(take_time(node), 1.2, 1e-6, "the take keeps unscaled time")
	node.skip()
	_near(Engine.time_scale, 2.0, 0.0, "the game's latest scale is put back")


func _test_own_use(type: GDScript) -> void:
	var node := add_duellist(type)
	node.applies_time_scale = false
	await play_until(node, 1.25)
	expect(Engine.time_scale == 1.0 and node.time_scale == 0.25, "the engine's scale is left alone" + _what)
	for _frame in 120:
		Engine.time_scale = node.time_scale
		await process_frame
	_near(take_time(node), 3.25, 1e-6, "a game may apply the rate itself, even at 0")


func _test_two(type: GDScript) -> void:
	var nodes := [add_duellist(type), add_duellist(type)]
	nodes[1].play("Duel")
	await play_until(nodes[0], 1.25)
	_near(Engine.time_scale, 0.25, 1e-9, "two nodes slow the world once")
	for node in nodes:
		node.skip()
		await _wait(2)
	_near(Engine.time_scale, 1.0, 0.0, "two nodes put the game's scale back")


func _test_plain(type: GDScript) -> void:
	Engine.time_scale = GAMES_SCALE
	var node := add_duellist(type)
	node.play("Wide")
	await _wait(3)
	var before := take_time(node)
	await _wait(60)
	_near(take_time(node) - before, GAMES_SCALE, 1e-6, "a take with no slow motion keeps the game's time")
