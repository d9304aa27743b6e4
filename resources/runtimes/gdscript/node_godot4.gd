extends Camera3D
## What the camera node and the director node for Godot 4 share: the export, physics and the live link.

## A take has passed one of its events.
signal event(event_name: String)

const Operator = preload("operator.gd")
const Physics4 = preload("physics_godot4.gd")

## A JSON export for Godot.
@export_file("*.json") var export_file := ""
## What a live camera collides with.
@export_flags_3d_physics var collision_mask := 1
## Takes edits from Railwright when the game is run from Godot's editor. An exported game has the link only if its
## preset has the feature railwright_link.
@export var live_link := true

var operator := Operator.new()
var problems := []  ## The problems that `verify` found on start.

var _physics := Physics4.new()


## Turns the orbit camera that is on screen, if there is one, by degrees to the left and upwards.
func look(yaw: float, pitch: float) -> void:
	operator.look(yaw, pitch)


func _open() -> void:
	if not FileAccess.file_exists(export_file):
		push_error('Cannot read "%s". Set Export File to a Railwright export.' % export_file)
	problems = operator.open(export_file, JSON.parse_string(FileAccess.get_file_as_string(export_file)))
	var client: String = (Operator as Script).resource_path.get_base_dir() + "/link/live_link.gd"
	var is_wanted := live_link and (OS.has_feature("editor") or OS.has_feature("railwright_link"))
	if is_wanted and operator.shots.error == "" and ResourceLoader.exists(client):
		operator.link = load(client).new(operator.shots)


func _collide_without(node: Node3D) -> Physics4:
	_physics.query.collision_mask = collision_mask
	_physics.leave_out(node)
	return _physics


## Physics interpolation suits a camera that moves on physics frames, and warns about one that moves on drawn frames.
## Godot has had it since 4.4.
func _set_interpolated(interpolated: bool) -> void:
	if ClassDB.class_has_enum("Node", "PhysicsInterpolationMode"):
		var mode := "PHYSICS_INTERPOLATION_MODE_" + ("INHERIT" if interpolated else "OFF")
		set("physics_interpolation_mode", ClassDB.class_get_integer_constant("Node", mode))
