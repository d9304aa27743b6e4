extends Camera
# The camera node for Godot 3. Plays `take_name`, or else follows `subject_path` with the rig `camera_name`.

# warning-ignore:unused_signal
signal event(event_name)

const Operator = preload("operator.gd")


class Physics3:
	extends "physics_world.gd"

	func _cast(motion: Vector3) -> Array:
		return state.cast_motion(query, motion)

	func _ray(from: Vector3, to: Vector3) -> Dictionary:
		return state.intersect_ray(from, to, query.exclude, query.collision_mask)


export(String, FILE, "*.json") var export_file := ""
export var take_name := ""
export var camera_name := ""
export var subject_path := NodePath()
export(int, LAYERS_3D_PHYSICS) var collision_mask := 1

var operator := Operator.new()
var problems := []  # The problems that `verify` found on start.

var _physics := Physics3.new()


func _ready() -> void:
	var file := File.new()
	if file.open(export_file, File.READ) != OK:
		push_error('Cannot read "%s". Set Export File to a Railwright export.' % export_file)
	problems = operator.open(export_file, parse_json(file.get_as_text()) if file.is_open() else null)
	if take_name != "":
		play(take_name)
	elif camera_name != "":
		follow(camera_name, get_node(subject_path))


func play(take: String) -> void:
	operator.play(take)


func follow(camera: String, subject: Spatial) -> void:
	_physics.sphere = SphereShape.new()
	_physics.query = PhysicsShapeQueryParameters.new()
	_physics.query.set_shape(_physics.sphere)
	_physics.query.collision_mask = collision_mask
	_physics.leave_out(subject)
	operator.follow(camera, subject, _physics)


func _process(delta: float) -> void:
	operator.advance_take(self, delta)


func _physics_process(delta: float) -> void:
	_physics.state = get_world().direct_space_state
	operator.advance_live(self, delta)
