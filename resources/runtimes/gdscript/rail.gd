# A rail, in the export's space and units. An open one stops at its ends; a closed one goes round again.

const Space = preload("space.gd")
const Track = preload("track.gd")

var length: float
var duration: float

var _track: Track
var _space: Space


func _init(track: Track, space: Space) -> void:
	_track = track
	_space = space
	length = track.length * space.unit
	duration = track.duration


func position_at_time(seconds: float) -> Vector3:
	return _space.to_engine(_track.position_at(_track.place_at_time(seconds)))


func position_at_distance(distance: float) -> Vector3:
	return _space.to_engine(_track.position_at(_track.place_at_distance(distance / _space.unit)))


func direction_at_distance(distance: float) -> Vector3:
	return _space.direction_to_engine(_track.direction_at(_track.place_at_distance(distance / _space.unit)))


# The distance along the rail of its nearest place to a point.
func nearest_distance(point: Vector3) -> float:
	return _track.distance_at(_track.nearest_place(_space.to_project(point))) * _space.unit
