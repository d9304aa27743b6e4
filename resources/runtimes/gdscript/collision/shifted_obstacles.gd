extends "obstacles.gd"
## Answers collision queries from obstacles that have moved with the game's world, since a `shift`.

const Obstacles = preload("obstacles.gd")
const Space = preload("../base/space.gd")

var _moved: Obstacles
var _space: Space


func _init(moved: Obstacles, space: Space) -> void:
	_moved = moved
	_moved.open_place = NOWHERE
	_space = space


func sweep(from: Vector3, to: Vector3, radius: float) -> bool:
	return _moved.sweep(_space.to_engine(from), _space.to_engine(to), radius) and _note()


func nearest(point: Vector3, reach: float) -> bool:
	return _moved.nearest(_space.to_engine(point), reach) and _note()


func encloses(point: Vector3, reach: float) -> bool:
	return _moved.encloses(_space.to_engine(point), reach)


func sights(from: Vector3, to: Vector3) -> bool:
	return _moved.sights(_space.to_engine(from), _space.to_engine(to)) and _note()


func occluders(from: Vector3, to: Vector3, found: Dictionary) -> void:
	_moved.occluders(_space.to_engine(from), _space.to_engine(to), found)


func _note() -> bool:
	distance = _moved.distance
	normal = _moved.normal * _space.axes
	return true
