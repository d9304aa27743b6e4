extends CharacterBody3D
## Someone with a body, a head and eyes, who faces along -Z.

const Shapes = preload("shapes.gd")

const TURNING_SPEED: float = 8.0

@export var height: float = 1.75
@export var colour: Color = Color.WHITE

## Whom this person turns to face, or null.
var listens_to: Node3D


func _ready() -> void:
	var capsule: CapsuleShape3D = CapsuleShape3D.new()
	capsule.radius = height / 6.0
	capsule.height = height
	var shape: CollisionShape3D = CollisionShape3D.new()
	shape.shape = capsule
	shape.position.y = height / 2.0
	add_child(shape)
	var trunk: CapsuleMesh = CapsuleMesh.new()
	trunk.radius = 0.12 * height
	trunk.height = 0.87 * height
	Shapes.add_mesh(self, trunk, Vector3(0.0, 0.435, 0.0) * height, colour)
	Shapes.add_ball(self, 0.07 * height, Vector3(0.0, 0.93, 0.0) * height, Color.BISQUE)
	for side: float in [-1.0, 1.0]:
		Shapes.add_ball(self, 0.01 * height, Vector3(0.026 * side, 0.93, -0.062) * height, Color.BLACK)


func _physics_process(delta: float) -> void:
	if listens_to != null:
		var way: Vector3 = listens_to.position - position
		rotation.y = lerp_angle(rotation.y, atan2(-way.x, -way.z), TURNING_SPEED * delta)
