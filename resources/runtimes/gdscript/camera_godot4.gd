class_name RailwrightCamera3D
extends "node_godot4.gd"
## The camera node for Godot 4. Plays `take_name`, or else follows `subject` with the rig `camera_name`.

## The take to play on start.
@export var take_name := ""
## The live camera to start with, if there is no take to play.
@export var camera_name := ""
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


func play(take: String) -> void:
	_set_interpolated(false)
	operator.play(take)


func follow(camera: String, node: Node3D) -> void:
	_set_interpolated(true)
	operator.follow(camera, node, _collide_without(node))


func _process(delta: float) -> void:
	operator.advance_take(self, delta)


func _physics_process(delta: float) -> void:
	_physics.state = get_world_3d().direct_space_state
	operator.advance_live(self, delta)
