extends "physics_world.gd"
## Answers a live camera's collision queries with Godot 4's physics.


func _init() -> void:
	sphere = SphereShape3D.new()
	query = PhysicsShapeQueryParameters3D.new()
	query.shape = sphere


func _cast(motion: Vector3) -> PackedFloat32Array:
	query.motion = motion
	var shares: PackedFloat32Array = state.cast_motion(query)
	query.motion = Vector3.ZERO
	return shares


func _ray(from: Vector3, to: Vector3) -> Dictionary:
	return state.intersect_ray(PhysicsRayQueryParameters3D.create(from, to, query.collision_mask, query.exclude))
