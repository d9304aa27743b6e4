extends Camera3D
## For Godot 4. Plays `take_name`, or else follows `subject` with the rig `camera_name`.

signal event(event_name: String)

const Operator = preload("operator.gd")


class Physics4:
	extends "physics_world.gd"

	func _cast(motion: Vector3) -> PackedFloat32Array:
		query.motion = motion
		var shares: PackedFloat32Array = state.cast_motion(query)
		query.motion = Vector3.ZERO
		return shares

	func _ray(from: Vector3, to: Vector3) -> Dictionary:
		return state.intersect_ray(PhysicsRayQueryParameters3D.create(from, to, query.collision_mask, query.exclude))


@export_file("*.json") var export_file := ""
@export var take_name := ""
@export var camera_name := ""
@export var subject: Node3D
@export_flags_3d_physics var collision_mask := 1

var operator := Operator.new()
var problems := []  ## What `verify` found on start.

var _physics := Physics4.new()


func _ready() -> void:
	if not FileAccess.file_exists(export_file):
		push_error('Cannot read "%s". Set Export File to a Railwright export.' % export_file)
	problems = operator.open(export_file, JSON.parse_string(FileAccess.get_file_as_string(export_file)))
	if take_name != "":
		play(take_name)
	elif camera_name != "":
		follow(camera_name, subject)


func play(take: String) -> void:
	operator.play(take)


func follow(camera: String, node: Node3D) -> void:
	_physics.sphere = SphereShape3D.new()
	_physics.query = PhysicsShapeQueryParameters3D.new()
	_physics.query.shape = _physics.sphere
	_physics.query.collision_mask = collision_mask
	_physics.leave_out(node)
	operator.follow(camera, node, _physics)


func _process(delta: float) -> void:
	operator.advance_take(self, delta)


func _physics_process(delta: float) -> void:
	_physics.state = get_world_3d().direct_space_state
	operator.advance_live(self, delta)
