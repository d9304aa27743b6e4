# Converts between the project's space, in which the maths is done, and the export's space, which the game sees.

const Frame = preload("frame.gd")
const Maths = preload("maths.gd")

var unit: float  # The engine's units in a metre.

var _axes: Basis  # Where the project's axes point in the engine. The axes may form a reflection.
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


# This function and the next change the frame that they are given, and return it.
func frame_to_engine(frame: Frame) -> Frame:
	frame.position = to_engine(frame.position)
	frame.rotation = rotation_to_engine(frame.rotation)
	if frame.target != null:
		frame.target = to_engine(frame.target)
	return _scaled(frame, unit)


func frame_to_project(frame: Frame) -> Frame:
	frame.position = to_project(frame.position)
	frame.rotation = _axes.transposed() * frame.rotation * _camera_turn.transposed() * _axes
	return _scaled(frame, 1.0 / unit)


static func _scaled(frame: Frame, factor: float) -> Frame:
	frame.near *= factor
	frame.far *= factor
	frame.focus_distance *= factor
	return frame
