extends Node3D

var _camera = preload("railwright/camera_godot4.gd").new()
var _player := Node3D.new()
var _marker
var _time := 0.0


func _ready() -> void:
	_camera.export_file = "res://export.json"
	add_child(_player)
	add_child(_camera)
	_camera.follow("Chase", _player)
	_marker = _camera.operator.shots.take("Marker")


func _physics_process(delta: float) -> void:
	var feet := Vector3(4.0 * sin(_time), _marker.frame_at(0.0).position.y, 4.0 * cos(_time))
	_player.look_at_from_position(feet, feet + Vector3(cos(_time), 0.0, -sin(_time)))
	_time += delta
	if feet.y > 9.0:
		print("PASSED")
		get_tree().quit()
