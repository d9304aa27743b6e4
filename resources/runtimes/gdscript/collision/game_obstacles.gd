extends "obstacles.gd"
## Answers collision queries from a world that the game has written, which live_base.gd describes.

const Obstacles = preload("obstacles.gd")
const ShiftedObstacles = preload("shifted_obstacles.gd")
const Space = preload("../base/space.gd")

var _world: Object
var _space: Space


func _init(world: Object, space: Space) -> void:
	_world = world
	_space = space


## Returns the obstacles of whatever a camera has been given as its world, which may be null.
static func of(world: Object, space: Space) -> Obstacles:
	if world is Obstacles and space.is_shifted:
		var moved: Obstacles = world
		return ShiftedObstacles.new(moved, space)
	return world if world == null or world is Obstacles else new(world, space)


func sweep(from: Vector3, to: Vector3, radius: float) -> bool:
	return _note(_world.call(&"sweep", _space.to_engine(from), _space.to_engine(to), radius * _space.unit))


func nearest(point: Vector3, reach: float) -> bool:
	return _note(_ask(&"nearest", point, reach))


func encloses(point: Vector3, reach: float) -> bool:
	return true if _ask(&"encloses", point, reach) else false


func occluders(from: Vector3, to: Vector3, found: Dictionary) -> void:
	if _world.has_method(&"occluders"):
		for occluder: Dictionary in _world.call(&"occluders", _space.to_engine(from), _space.to_engine(to)):
			found[occluder["id"]] = occluder["name"]


func _ask(method: StringName, point: Vector3, reach: float) -> Variant:
	return _world.call(method, _space.to_engine(point), reach * _space.unit) if _world.has_method(method) else null


func _note(contact: Variant) -> bool:
	if contact == null:
		return false
	distance = contact["distance"] / _space.unit
	normal = contact["normal"] * _space.axes
	return true
