# A rail, in the export's space and units. An open rail stops at its ends, and a closed rail wraps around.

const Space = preload("space.gd")
const Track = preload("track.gd")

var length: float
var duration: float

var _track: Track
var _space: Space


func _init(track: Track, space: Space) -> void:
	_space = space
	replace(track)


# Samples a newer version of the rail from now on.
func replace(track: Track) -> void:
	_track = track
	length = track.length * _space.unit
	duration = track.duration


func position_at_time(seconds: float) -> Vector3:
	return _space.to_engine(_track.position_at(_track.place_at_time(seconds)))


func position_at_distance(distance: float) -> Vector3:
	return _space.to_engine(_track.position_at(_track.place_at_distance(distance / _space.unit)))


func direction_at_distance(distance: float) -> Vector3:
	return _space.direction_to_engine(_track.direction_at(_track.place_at_distance(distance / _space.unit)))


# Returns the distance along the rail of the place nearest to `point`.
func nearest_distance(point: Vector3) -> float:
	return _track.distance_at(_track.nearest_place(_space.to_project(point))) * _space.unit
