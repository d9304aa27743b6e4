extends "smoothness.gd"
# Smoothness in real pictures, without physics interpolation. The player has a soft green spot and the level a red one,
# whose centres of brightness give their places to a small part of a pixel. Lengths are scaled to a picture 1080 high.

const SPOT := """shader_type spatial;
render_mode unshaded, blend_add, cull_disabled, depth_test_disabled;
uniform vec3 paint;
void fragment() { ALBEDO = paint * pow(max(1.0 - 4.0 * dot(UV - 0.5, UV - 0.5), 0.0), 4.0); }"""
const RED := 0
const GREEN := 1

var _shader := Shader.new()
var _camera: CameraNode
var _spot: MeshInstance3D


func run() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	_shader.code = SPOT
	for kind in ["plain", "skinned", "rigid", "top level", "shared"]:
		await _test_jitter(kind)
	await _test_still_part()
	await _test_new_part()
	await _test_turn()
	await _test_cast()
	await _test_return()
	await _test_jumps()
	await _test_pause()
	var endings := {
		"switched off": func(): _camera.smooths_player = false,
		"stopped": func(): _camera.operator.stop(),
		"given another player": func(): _camera.subject = add_node("Other"),
		"not current": func(): _add_view().make_current(),
		"freed": func(): _camera.free(),
	}
	for name in endings:
		await _test_ending(name, endings[name])
	clear()


func _add_spot(parent: Node, channel: int, place: Vector3, size := 2.0) -> MeshInstance3D:
	var spot := MeshInstance3D.new()
	spot.mesh = QuadMesh.new()
	spot.mesh.size = Vector2.ONE * size
	spot.material_override = ShaderMaterial.new()
	spot.material_override.shader = _shader
	spot.material_override.set_shader_parameter("paint", Vector3.UP if channel == GREEN else Vector3.RIGHT)
	spot.position = place
	parent.add_child(spot)
	return spot


# The spot is added once the camera is running.
func _start() -> void:
	clear()
	_camera = _add(DirectorNode, "Orbit", false)
	await frames(5)
	_spot = _add_spot(_camera.subject, GREEN, Vector3.UP * 1.5)
	await frames(5)


func _add_view() -> Camera3D:
	var view := Camera3D.new()
	view.position = _spot.global_position + Vector3.BACK * 5.0
	root.add_child(view)
	return view


# Waits for the next picture, and returns the centre of its red and the centre of its green.
func _centres() -> Array:
	await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	var bytes := picture.get_data()
	var width := picture.get_width()
	var sums := [Vector3.ZERO, Vector3.ZERO]
	for y in picture.get_height():
		for x in width:
			var at := 3 * (y * width + x)
			if bytes[at] or bytes[at + 1]:
				var place := Vector3(x + 0.5 - width / 2.0, y + 0.5 - picture.get_height() / 2.0, 1.0)
				for channel in 2:
					sums[channel] += place * bytes[at + channel]
	return sums.map(func(sum): return Vector2(sum.x, sum.y) / sum.z * 1080.0 / picture.get_height())


# Whether a spot's centre is at a point. Perspective moves it a little, and a tick's move is over 10 px.
func _is_at(centre: Vector2, point: Vector3) -> bool:
	return centre.distance_to(_pixel(root.get_camera_3d(), point) * Vector2(1.0, -1.0)) < 3.0


func _skin() -> void:
	var arrays := _spot.mesh.surface_get_arrays(0)
	arrays[Mesh.ARRAY_BONES] = PackedInt32Array(range(16).map(func(_index): return 0))
	arrays[Mesh.ARRAY_WEIGHTS] = PackedFloat32Array(range(16).map(func(_index): return 0.25))
	_spot.mesh = ArrayMesh.new()
	_spot.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	var skeleton := Skeleton3D.new()
	skeleton.set_bone_pose_position(skeleton.add_bone("Root"), Vector3.RIGHT * 0.2)
	_camera.subject.add_child(skeleton)
	_spot.skeleton = ^".."
	_spot.reparent(skeleton)


func _test_jitter(kind: String) -> void:
	await _start()
	var player: Node3D = _camera.subject
	if kind == "skinned":
		_skin()
	elif kind == "rigid":
		var body: RigidBody3D = add_body(root, 1.0, RigidBody3D.new())
		body.gravity_scale = 0.0
		body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
		body.linear_velocity = VELOCITY
		_spot.reparent(body, false)
		_camera.subject = body
	elif kind == "top level":
		_spot.top_level = true
		player.ticked.connect(func(_delta): _spot.position = player.position + Vector3.UP * 1.5)
	elif kind == "shared":
		_add(CameraNode, "Orbit", false).subject = player
	await frames(120)
	_add_spot(root, RED, _camera.to_global(Vector3(1.0, -1.0, -14.0)), 6.0)
	var centres := []
	for _frame in 24:
		centres.append(await _centres())
	var jitters := [GREEN, RED].map(func(channel): return _jitter(centres.map(func(pair): return pair[channel])))
	expect(jitters[0] < MOST_PIXELS and jitters[1] < MOST_PIXELS, "a %s player is smooth in pictures" % kind)
	report("in pictures of a %s player: player %.3f px, still point %.3f px" % ([kind] + jitters))


func _test_still_part() -> void:
	await _start()
	var marker := _add_spot(_camera.subject, RED, Vector3.UP * 1.5, 0.5)
	marker.top_level = true
	await frames(2)
	for _frame in 6:
		expect(_is_at((await _centres())[RED], marker.global_position), "a part that stands still is drawn still")


func _test_new_part() -> void:
	await _start()
	await physics_frame
	_add_spot(_camera.subject, RED, _spot.position)
	var centres := await _centres()
	expect(centres[RED].distance_to(centres[GREEN]) < MOST_PIXELS, "a new part is with the player in its first picture")


# The spot's mesh is off its node's origin, so it goes round as the node turns about the line of sight.
func _test_turn() -> void:
	await _start()
	_spot.mesh.center_offset = Vector3.RIGHT
	_camera.subject.ticked.connect(func(delta): _spot.rotate_z(0.5 * delta))
	await frames(120)
	var centres := []
	for _frame in 12:
		centres.append((await _centres())[GREEN])
	expect(_jitter(centres) < MOST_PIXELS, "a part that turns on ticks is smooth: %f px" % _jitter(centres))


func _test_cast() -> void:
	await _start()
	var companion := Runner.new()
	root.add_child(companion)
	companion.position = _camera.subject.position
	companion.name = "Companion"
	_add_spot(companion, RED, _spot.position)
	(_camera as DirectorNode).cast = [companion]
	await frames(3)
	for _frame in 6:
		var centres := await _centres()
		expect(centres[RED].distance_to(centres[GREEN]) < MOST_PIXELS, "a member of the cast keeps up with the player")


func _test_return() -> void:
	await _start()
	_spot.mesh.size = Vector2.ONE * 0.5
	await _centres()
	root.remove_child(_camera.subject)
	await frames(3)
	root.add_child(_camera.subject)
	await frames(3)
	var centres := await _centres()
	expect(_is_at(centres[GREEN], _drawn_feet(_camera) + _spot.position), "a player that comes back is smoothed again")
	_spot.free()
	await _centres()
	_camera.subject.free()
	await _centres()


func _test_jumps() -> void:
	await _start()
	_spot.mesh.size = Vector2.ONE * 0.5
	for metres in [14.0, 1.5]:
		await physics_frame
		_camera.subject.position.z -= metres
		expect(_is_at((await _centres())[GREEN], _spot.global_position), "a jump of %s m is not smeared" % metres)
		await frames(3)


func _test_pause() -> void:
	await _start()
	_spot.mesh.size = Vector2.ONE * 0.5
	paused = true
	await frames(2)
	for _frame in 4:
		expect(_is_at((await _centres())[GREEN], _spot.global_position), "a paused player is drawn where it is")
	paused = false


# The player stops just after a tick, when it is drawn furthest behind, and Godot then sends no transform of its own.
func _test_ending(what: String, end: Callable) -> void:
	await _start()
	_spot.mesh.size = Vector2.ONE * 0.5
	await physics_frame
	expect(not _is_at((await _centres())[GREEN], _spot.global_position), "the player is drawn behind its node")
	_camera.subject.process_mode = Node.PROCESS_MODE_DISABLED
	end.call()
	if not is_instance_valid(_camera):
		_add_view()
	expect(_is_at((await _centres())[GREEN], _spot.global_position), "a node that is %s puts the player back" % what)
