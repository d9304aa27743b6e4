@tool
extends "suite.gd"
# The nodes in Godot's editor, which runs this script as its main loop.

const SCENE := "res://tests/game.tscn"
const LATER := "res://later.json"

var _node: DirectorNode


func run() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await process_frame
	EditorInterface.open_scene_from_path(SCENE)
	await _refresh()
	_node = EditorInterface.get_edited_scene_root().get_node("Cameras")
	_test_listing()
	await _test_stillness()
	_test_warnings()
	await _test_exporting_again()


func _refresh() -> void:
	await create_timer(0.6).timeout


func _choices(property: String) -> Array:
	return Array(named(_node.get_property_list(), property).hint_string.split(",", false))


func _test_listing() -> void:
	var types := ProjectSettings.get_global_class_list().filter(func(type): return "railwright" in type.path)
	var bases := {}
	for type in types:
		bases[type["class"]] = type.base
		expect(load(type.icon) is Texture2D, "%s has an icon" % type["class"])
	var expected := {
		&"RailwrightCamera3D": &"Camera3D",
		&"RailwrightDirector3D": &"RailwrightCamera3D",
		&"RailwrightRecorder3D": &"Node",
	}
	expect(bases == expected, "Create New Node can list the three nodes, and no other: %s" % bases)


func _test_stillness() -> void:
	_node.play("Scene")
	_node.follow("Orbit", _node.player)
	await _refresh()
	var saved := PackedScene.new()
	saved.pack(_node.owner)
	expect(_stored(saved) == _stored(load(SCENE)), "the node changes nothing in the scene: %s" % _stored(saved))


func _stored(scene: PackedScene) -> Dictionary:
	var state := scene.get_state()
	var values := {}
	for node in state.get_node_count():
		for index in state.get_node_property_count(node):
			var key := [state.get_node_name(node), state.get_node_property_name(node, index)]
			values[key] = state.get_node_property_value(node, index)
	return values


func _warnings() -> String:
	return "\n".join(_node._get_configuration_warnings())


func _test_warnings() -> void:
	expect(_warnings() == "", "a node that is set up has no warning: " + _warnings())
	var cast: Array[Node3D] = [_node.player]
	var faults := [
		["export_file", "", "Set Export File"],
		["export_file", LATER, "Export from Railwright"],
		["export_file", "res://project.godot", "not a Railwright export"],
		["director_name", "Gone", 'no director named "Gone"'],
		["take_name", "Gone", 'no take named "Gone"'],
		["player", null, "Set Player"],
		["player", _node, "would move with the camera"],
		["cast", cast, 'no subject named "Player"'],
		["look_source", _node, "turns with this node"],
		["look_up", &"gone", 'no action named "gone"'],
	]
	for fault in faults:
		var before = _node.get(fault[0])
		_node.set(fault[0], fault[1])
		expect(fault[2] in _warnings(), "%s gives its warning, and not: %s" % [fault, _warnings()])
		_node.set(fault[0], before)
	var own := Camera3D.new()
	own.current = true
	_node.add_sibling(own)
	expect("instead" in _warnings(), "the node warns that the game's camera has the screen")
	_node.current = true
	expect("instead" in _warnings(), "of two current cameras, the later has the screen")
	own.current = false
	expect(_warnings() == "", "a node that alone is current has the screen")
	own.current = true
	_node.look_source = own
	expect(_warnings() == "", "a look source gives up the screen")
	expect(_choices("look_left").has("ui_left"), "actions are chosen from the Input Map")


func _test_exporting_again() -> void:
	var json: Dictionary = read("export-godot.json")
	var changes := [0]
	_node.property_list_changed.connect(func(): changes[0] += 1)
	_node.export_file = LATER
	await _refresh()
	expect(_choices("director_name").is_empty(), "there is nothing to choose before the first export")
	for name in ["First", "Again"]:  # The two files are of one size, and may be written in one second.
		json.directors[0].name = name
		changes[0] = 0
		FileAccess.open(LATER, FileAccess.WRITE).store_string(JSON.stringify(json, "", true, true))
		await _refresh()
		expect(changes[0] == 1 and _choices("director_name")[0] == name, "the inspector follows the export " + name)
	expect(_choices("take_name") == names_of(json.takes) and _warnings() == "", "the takes are listed")
	DirAccess.remove_absolute(LATER)
	_test_lines(json)


func _test_lines(json: Dictionary) -> void:
	var plugins := _node.get_gizmos().map(func(gizmo): return gizmo.get_plugin())
	var ours: Array = plugins.filter(func(plugin): return plugin.has_method("rail_lines"))
	expect(ours.size() == 1, "the node has Railwright's gizmo")
	var summary = ours[0].ExportSummary.of("res://export-godot.json")
	var rails: PackedVector3Array = ours[0].rail_lines(summary)
	var metres := 0.0
	for index in range(0, rails.size(), 2):
		metres += rails[index].distance_to(rails[index + 1])
	var expected: float = json.rails.reduce(func(sum, rail): return sum + rail.length, 0.0)
	expect(absf(metres / expected - 1.0) < 0.01, "%f m of %f m of rail are drawn" % [metres, expected])
	var edges: PackedVector3Array = ours[0].zone_lines(summary.zones(""))
	for zone in json.directors[0].zones:
		for corner in zone.corners:
			expect(edges.count(Json.vector(corner) + Vector3.UP * zone.height) == 3, "three edges meet at a corner")
