# Converts between the project's space, in which the maths is done, and the export's, which the game sees.

const Maths = preload("maths.gd")

var unit: float  # The engine's units in a metre.

var _axes: Basis  # Perhaps a mirror.
var _camera_turn: Basis


func _init(data: Dictionary) -> void:
	unit = data.unit
	_axes = Basis(Maths.vector(data.x), Maths.vector(data.y), Maths.vector(data.z))
	_camera_turn = Maths.basis_of(data.cameraTurn)


func direction_to_engine(direction: Vector3) -> Vector3:
	return _axes * direction


func direction_to_project(direction: Vector3) -> Vector3:
	return _axes.transposed() * direction


func to_engine(position: Vector3) -> Vector3:
	return direction_to_engine(position) * unit


func to_project(position: Vector3) -> Vector3:
	return direction_to_project(position) / unit


func rotation_to_engine(rotation: Basis) -> Basis:
	return _axes * rotation * _axes.transposed() * _camera_turn
