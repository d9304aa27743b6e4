## A rail, in the export's space and units. An open rail stops at its ends, and a closed rail wraps around.

const Space = preload("base/space.gd")
const Track = preload("rails/track.gd")

var length: float
var duration: float

var _track: Track
var _space: Space


func _init(track: Track, space: Space) -> void:
	_space = space
	replace(track)


## Samples a newer version of the rail from now on.
func replace(track: Track) -> void:
	_track = track
	length = track.length * _space.unit
	duration = track.duration


func position_at_time(seconds: float) -> Vector3:
	return _space.to_engine(_track.position_at_time(seconds))


func position_at_distance(distance: float) -> Vector3:
	_track.go_to_distance(distance / _space.unit)
	return _space.to_engine(_track.position())


func direction_at_distance(distance: float) -> Vector3:
	_track.go_to_distance(distance / _space.unit)
	return _space.axes * _track.direction()


## Returns the distance along the rail of the place nearest to `point`.
func nearest_distance(point: Vector3) -> float:
	_track.go_to_nearest(_space.to_project(point))
	return _track.distance() * _space.unit
