extends "node_suite.gd"
# What the nodes fade, in real pictures. A level orbit looks at a green player through red things, before a blue sky.

const SHADER := """shader_type spatial;
render_mode unshaded;
uniform vec3 paint;
// void fragment() {
void fragment() { ALBEDO = paint; }"""

var _red := _paint(Color.RED)
var _player: Node3D


func run() -> void:
	RenderingServer.set_default_clear_color(Color.BLUE)
	var shaded := ShaderMaterial.new()
	shaded.shader = Shader.new()
	shaded.shader.code = SHADER
	shaded.set_shader_parameter("paint", Vector3.RIGHT)
	for material in [_red, shaded]:
		for build in [_under_body, _above_body, _csg, _in_level]:
			await _test_occluder(build, material)
		await _test_near(material)
	await _test_subject()
	for type in [CameraNode, DirectorNode]:
		await _test_take(type)
	report("fading shows in the %s renderer" % RenderingServer.get_current_rendering_method())


static func _paint(colour: Color) -> Material:
	var paint := StandardMaterial3D.new()
	paint.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	paint.albedo_color = colour
	return paint


func _add_box(parent: Node, material: Material, place: Vector3, size := Vector3(1.0, 3.0, 0.02)) -> MeshInstance3D:
	var box := MeshInstance3D.new()
	box.mesh = BoxMesh.new()
	box.mesh.size = size
	box.mesh.material = material
	box.position = place
	parent.add_child(box)
	return box


func _add(type: GDScript, fade: Dictionary, change := func(_json): pass) -> CameraNode:
	var json: Dictionary = read("export-godot.json")
	var orbit := named(json.cameras, "Orbit")
	orbit.body.merge({"pitch": 0.0, "shoulder": 0.0}, true)
	orbit.fade.merge(fade, true)
	orbit.collision.mode = "off"
	json.directors[0].zones = []
	change.call(json)
	_player = add_body(root, 1.0)
	_add_box(_player, _paint(Color.GREEN), Vector3.UP * 1.5, Vector3(2.0, 2.0, 0.02))
	return add_changed(type, json, _player)


func _picture() -> Image:
	await frames(3)
	await RenderingServer.frame_post_draw
	return root.get_texture().get_image()


# The mean colour round a point of the world.
func _colour_at(point: Vector3) -> Color:
	var picture := await _picture()
	var middle := Vector2i(root.get_camera_3d().unproject_position(point))
	var sum := Color.TRANSPARENT * 0.0
	for index in 400:
		sum += picture.get_pixelv(middle + Vector2i(index % 20 - 10, floori(index / 20.0) - 10))
	return sum / 400.0


func _expect_red(point: Vector3, share: float, promise: String) -> void:
	var colour := await _colour_at(point)
	expect(absf(colour.r - share) < 0.04, "%s: %.2f red, not %.2f" % [promise, colour.r, share])


# Each of these puts something between the camera and the player.
func _under_body(material: Material) -> void:
	var body := add_body(root, 1.5, StaticBody3D.new())
	body.position.z = 2.0
	_add_box(body, null, Vector3.UP * 1.5).set_surface_override_material(0, material)


func _above_body(material: Material) -> void:
	var box := _add_box(root, null, Vector3(0.0, 1.5, 2.0))
	box.material_override = material
	add_body(box, 0.0, StaticBody3D.new())


func _csg(material: Material) -> void:
	var box := CSGBox3D.new()
	box.material = material
	box.use_collision = true
	box.position = Vector3(0.0, 1.5, 2.0)
	root.add_child(box)


# One body has the shapes and the meshes of a whole level.
func _in_level(material: Material) -> void:
	var body := add_body(root, -9.0, StaticBody3D.new())
	var shape := CollisionShape3D.new()
	shape.shape = _add_box(body, material, Vector3(0.0, 1.5, 2.0)).mesh.create_trimesh_shape()
	shape.position = Vector3(0.0, 1.5, 2.0)
	body.add_child(shape)
	_add_box(body, material, Vector3(-1.5, 1.5, 2.0))


func _test_occluder(build: Callable, material: Material) -> void:
	var what := "%s with a %s" % [build.get_method(), material.get_class()]
	var camera := _add(DirectorNode, {"occluders": true, "seconds": 0.0})
	camera.applies_fading = false
	build.call(material)
	var bystander: Vector3 = Vector3(-1.5, 1.5, 2.0)
	if build != _in_level:
		_add_box(root, material, bystander)
	var before := await _picture()
	camera.applies_fading = true
	await _expect_red(Vector3.UP * 1.5, 0.25, what + " is faded")
	await _expect_red(bystander, 1.0, what + " leaves another with its material whole")
	camera.sight_mask = 0
	expect((await _picture()).get_data() == before.get_data(), what + " is restored exactly")
	clear()


# The surface is 2 m from the eye, which is two thirds of the fade distance, and has no collider.
func _test_near(material: Material) -> void:
	var camera := _add(CameraNode, {"distance": 3.0})
	_add_box(root, material, Vector3(0.0, 1.5, 2.0)).mesh = QuadMesh.new()
	root.get_child(-1).material_override = material
	await _expect_red(Vector3.UP * 1.5, 0.5, "a near surface dissolves")
	var other := Camera3D.new()
	other.transform = camera.transform
	root.add_child(other)
	camera.free()
	await _expect_red(Vector3.UP * 1.5, 1.0, "it is whole once the node has gone")
	clear()


# The player is 1.75 m tall or so, and its capsule is a sixth of that in radius.
func _test_subject() -> void:
	var height: float = named(read("export-godot.json").cameras, "Orbit").height
	var camera := _add(DirectorNode, {"subject": 1.5 * (4.0 - height / 6.0) / height})
	_player.get_child(-1).material_override = _red
	_player.get_child(-1).mesh = QuadMesh.new()
	await _expect_red(Vector3.UP * 1.5, 0.5, "a player who is too near dissolves")
	var other := Camera3D.new()
	other.transform = camera.transform
	root.add_child(other)
	other.make_current()
	await _expect_red(Vector3.UP * 1.5, 1.0, "it is whole for another camera")
	clear()


func _test_take(type: GDScript) -> void:
	var fade_pillar := func(json):
		for frame in named(json.takes, "Coaster").frames:
			frame.merge({"position": {"x": 0, "y": 1.5, "z": 4}, "rotation": {"x": 0, "y": 0, "z": 0, "w": 1}}, true)
			frame.faded = [{"object": "Pillar", "opacity": 0.75}]
		named(json.takes, "Coaster").probes = []
	var camera := _add(type, {}, fade_pillar)
	for x in [-1.5, 0.0]:
		var pillar := _add_box(add_node("Group"), _red, Vector3(x, 1.5, 2.0))
		pillar.name = "Pillar"
	camera.callv("play", ["Coaster", 0.0] if type == DirectorNode else ["Coaster"])
	await _expect_red(Vector3.UP * 1.5, 0.75, "a take fades an object by its name")
	await _expect_red(Vector3(-1.5, 1.5, 2.0), 1.0, "it leaves a namesake that is off to the side")
	clear()
	await frames(1)
