extends "node_suite.gd"
# A player moves at a steady speed on physics ticks, 60 a second, while this test is run at 144 frames a second. Jitter
# is the largest second difference of a point's place in a picture of 1920 by 1080.

const VELOCITY := Vector3(5.0, 0.0, -2.0)
const MOST_PIXELS := 0.1


class Runner:
	extends Node3D

	signal ticked(delta)

	var on_ticks := true

	func _physics_process(delta: float) -> void:
		position += VELOCITY * delta if on_ticks else Vector3.ZERO
		ticked.emit(delta)

	func _process(delta: float) -> void:
		position += Vector3.ZERO if on_ticks else VELOCITY * delta


# Runs after every other node, when the frame is as it will be drawn.
class Watcher:
	extends Node

	signal drawn

	func _process(_delta: float) -> void:
		drawn.emit()


var _watcher: Watcher


func run() -> void:
	var has_thread: bool = ProjectSettings.get_setting("physics/3d/run_on_separate_thread")
	_watcher = Watcher.new()
	_watcher.process_priority = 1000
	root.add_child(_watcher)
	for type in [CameraNode, DirectorNode]:
		for camera in ["Orbit", "Snap"]:
			await _test(type, camera, true, true, ["player", "point"])
		await _test(type, "Orbit", false, true, ["player"] if has_thread else ["player", "point"])
		if not has_thread:
			await _test(type, "Orbit", false, false, ["player", "point"])
	await _test(DirectorNode, "Orbit", true, true, ["player", "point"], true)
	if not has_thread:
		await _test(DirectorNode, "Orbit", false, true, ["player", "point"], true)
		for interpolates in [true, false]:
			await _test_look(interpolates)
			await _test_respawn(interpolates)
		await _test_lag()


func _add(type: GDScript, camera: String, interpolates: bool) -> CameraNode:
	physics_interpolation = interpolates
	var json: Dictionary = read("export-godot.json")
	named(json.cameras, "Orbit").body.recentre = 0.0
	json.directors[0].merge({"zones": [], "camera": camera}, true)
	var player := Runner.new()
	root.add_child(player)
	return add_changed(type, json, player)


func _remove(camera: CameraNode) -> void:
	camera.subject.queue_free()
	camera.queue_free()
	await frames(2)


static func _pixel(camera: Camera3D, point: Vector3) -> Vector2:
	var seen := point * camera.get_global_transform_interpolated()
	return Vector2(seen.x, seen.y) / -seen.z * 540.0 / Maths.half_tan(camera.fov)


# Only a picture shows where the node has the player drawn, and smooth_pictures.gd checks that it is here.
func _drawn_feet(camera: CameraNode) -> Vector3:
	var player: Runner = camera.subject
	if physics_interpolation or camera.operator.is_interpolated or not player.on_ticks:
		return player.get_global_transform_interpolated().origin
	return player.position - VELOCITY / 60.0 * (1.0 - Engine.get_physics_interpolation_fraction())


static func _jitter(pixels: Array) -> float:
	var most := 0.0
	for index in range(2, pixels.size()):
		most = maxf(most, (pixels[index] - 2.0 * pixels[index - 1] + pixels[index - 2]).length())
	return most


func _test(type, camera_name: String, interpolates: bool, on_ticks: bool, smooth: Array, is_carried := false) -> void:
	var camera := _add(type, camera_name, interpolates)
	camera.subject.on_ticks = on_ticks
	if is_carried:
		camera.subject.ticked.connect(func(delta): camera.carry(VELOCITY * delta, 20.0 * delta))
	for _frame in 500:
		await _watcher.drawn
	var point := camera.to_global(Vector3(1.0, -1.0, -14.0))
	var pixels := {"player": [], "point": []}
	for _frame in 48:
		await _watcher.drawn
		pixels.player.append(_pixel(camera, _drawn_feet(camera)))
		pixels.point.append(_pixel(camera, point))
	var clock := "a turning platform" if is_carried else "ticks" if on_ticks else "frames"
	var what := "%s with interpolation %s, moving on %s" % [camera_name, "on" if interpolates else "off", clock]
	for name in smooth:
		expect(_jitter(pixels[name]) < MOST_PIXELS, "the %s is smooth: %s" % [name, what])
	if type == DirectorNode:
		report("%s: player %.3f px, still point %.3f px" % [what, _jitter(pixels.player), _jitter(pixels.point)])
	await _remove(camera)


func _test_look(interpolates: bool) -> void:
	var camera := _add(DirectorNode, "Orbit", interpolates)
	await _watcher.drawn
	for frame in range(1, 30):
		camera.look(0.5, 0.0)
		await _watcher.drawn
		expect(absf(camera.rotation_degrees.y - 0.5 * frame) < 0.001, "a look shows in the very next picture")
	await _remove(camera)


# At 144 ticks a second every frame has a tick, whichever way the player moves.
func _test_lag() -> void:
	for case in [[60, true, true], [60, true, false], [60, false, true], [144, false, true], [300, true, true]]:
		Engine.physics_ticks_per_second = case[0]
		var camera := _add(CameraNode, "Orbit", false)
		camera.subject.on_ticks = case[1]
		camera.smooths_player = case[2]
		await frames(10)
		for _frame in 12:
			await _watcher.drawn
			var share := 1.0 - Engine.get_physics_interpolation_fraction() if case[1] and case[2] else 0.0
			var expected: Vector3 = camera.subject.position - VELOCITY * share / case[0]
			expect(camera.operator._player.feet.distance_to(expected) < 0.0001, "only ticks are smoothed: %s" % [case])
		await _remove(camera)
	Engine.physics_ticks_per_second = 60


# The game does not reset its player's interpolation, so Godot would draw it on its way for a few frames.
func _test_respawn(interpolates: bool) -> void:
	var camera := _add(DirectorNode, "Orbit", interpolates)
	for delay in range(3, 8):
		await frames(delay)
		camera.subject.position.x += 14.0
		var cuts := 0
		for _frame in 8:
			await _watcher.drawn
			cuts += int(camera.operator.frame.cut)
			expect(absf(camera.position.x - camera.subject.position.x) < 1.0, "the camera is with a respawned player")
		expect(cuts == 1, "a respawn is one cut, not %d" % cuts)
	await _remove(camera)
