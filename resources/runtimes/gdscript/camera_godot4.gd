class_name RailwrightCamera3D
extends RailwrightNode3D
## Plays `take_name`, or else follows `subject` with the live camera `camera_name`.

## The take to play on start.
@export var take_name: String = ""
## The live camera to start with, if there is no take to play.
@export var camera_name: String = ""
## Whom the live camera follows. Its origin is at its feet, and it faces its -Z.
@export var subject: Node3D


func _ready() -> void:
	_open()
	if take_name != "":
		play(take_name)
	elif camera_name != "" and subject == null:
		push_error("Set the Railwright camera's Subject to the node that it follows.")
	elif camera_name != "":
		follow(camera_name, subject)


func _process(delta: float) -> void:
	operator.advance_take(self, delta)


func _physics_process(delta: float) -> void:
	_physics.state = get_world_3d().direct_space_state
	operator.advance_live(self, delta)


func play(take: String) -> void:
	# Physics interpolation suits a camera that moves on physics frames, and a take moves on drawn frames.
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	operator.play(take)


func follow(camera: String, node: Node3D) -> void:
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_INHERIT
	operator.follow(camera, node, _collide_without(node))
