## Converts between the project's space, in which the maths is done, and the export's space, which the game sees.

const Frame = preload("../frame.gd")
const Json = preload("json.gd")

## The engine's units in a metre.
var unit: float
## Where the project's axes point in the engine. The axes may form a reflection.
var axes: Basis
## Where the project's origin is in the engine, and the degrees by which `axes` have turned. Only `shift` changes them.
var origin: Vector3
var yaw: float
var is_shifted: bool
## Whether there is anything to convert. An export for Godot is in the project's own space.
var differs: bool

var _data: Dictionary
var _exported_axes: Basis
var _to_camera: Basis  # From the axes of the engine's camera to those of the project's.


func _init(data: Dictionary) -> void:
	_data = data
	unit = data.unit
	axes = Basis(Json.vector(data.x), Json.vector(data.y), Json.vector(data.z))
	_exported_axes = axes
	_to_camera = axes.transposed() * Basis(Json.quaternion(data.cameraTurn))
	differs = unit != 1.0 or axes != Basis.IDENTITY or _to_camera != Basis.IDENTITY


## Returns the export's space, as one that can be shifted without moving anyone else's.
func copy() -> Variant:
	return new(_data)


## Moves the game's world by `offset`, and turns it to the left about a `centre` that is in the project's space.
func shift(centre: Vector3, offset: Vector3, degrees: float) -> void:
	var before: Vector3 = axes * centre
	yaw = fmod(yaw + degrees, 360.0)
	axes = _exported_axes * Basis(Vector3.UP, deg_to_rad(yaw))
	origin += offset + (before - axes * centre) * unit
	is_shifted = true
	differs = true


func to_engine(position: Vector3) -> Vector3:
	return axes * position * unit + origin


func to_project(position: Vector3) -> Vector3:
	return (position - origin) * axes / unit


## This function and the next change the frame that they are given.
func frame_to_engine(frame: Frame) -> void:
	frame.position = to_engine(frame.position)
	frame.target = to_engine(frame.target)
	frame.rotation = axes * frame.rotation * _to_camera
	_scale(frame, unit)


func frame_to_project(frame: Frame) -> void:
	if differs:
		frame.position = to_project(frame.position)
		frame.target = to_project(frame.target)
		frame.rotation = axes.transposed() * frame.rotation * _to_camera.transposed()
		_scale(frame, 1.0 / unit)


static func _scale(frame: Frame, factor: float) -> void:
	frame.near *= factor
	frame.far *= factor
	frame.focus_distance *= factor
	frame.fade_distance *= factor
