## Makes the plain shapes that stand in for a game's models.


static func add_mesh(parent: Node3D, mesh: PrimitiveMesh, centre: Vector3, colour: Color) -> void:
	var paint: StandardMaterial3D = StandardMaterial3D.new()
	paint.albedo_color = colour
	mesh.material = paint
	var instance: MeshInstance3D = MeshInstance3D.new()
	instance.mesh = mesh
	instance.position = centre
	parent.add_child(instance)


static func add_ball(parent: Node3D, radius: float, centre: Vector3, colour: Color) -> void:
	var ball: SphereMesh = SphereMesh.new()
	ball.radius = radius
	ball.height = 2.0 * radius
	add_mesh(parent, ball, centre, colour)


static func add_box(parent: Node3D, size: Vector3, centre: Vector3, colour: Color) -> void:
	var box: BoxMesh = BoxMesh.new()
	box.size = size
	add_mesh(parent, box, centre, colour)


static func add_solid_box(parent: Node3D, size: Vector3, centre: Vector3, colour: Color) -> void:
	var box: BoxShape3D = BoxShape3D.new()
	box.size = size
	var shape: CollisionShape3D = CollisionShape3D.new()
	shape.shape = box
	var body: StaticBody3D = StaticBody3D.new()
	body.position = centre
	body.add_child(shape)
	add_box(body, size, Vector3.ZERO, colour)
	parent.add_child(body)
