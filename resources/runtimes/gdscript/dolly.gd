# Rides a rail abreast of the subject. On a closed rail distances count on past its length, so the seam is no event.

const Maths = preload("maths.gd")
const Spring = preload("spring.gd")
const Track = preload("track.gd")

const CATCH_UP_SPEED := 10.0

var _track: Track
var _lead: float
var _stiffness: float
var _abreast: float  # The distance that stands for the subject.
var _along := Spring.new()  # In x.
var _subject: Vector3


func _init(track: Track, lead: float, stiffness: float, subject: Vector3) -> void:
	_track = track
	_lead = lead
	_stiffness = stiffness
	_subject = subject
	_abreast = track.distance_at(track.nearest_place(subject))


# The spring acts along the rail, so the camera never leaves it.
func advance(subject: Vector3, seconds: float) -> void:
	var before := _goal()
	var most := CATCH_UP_SPEED * seconds + 2.0 * _subject.distance_to(subject)
	_subject = subject
	_abreast = _keep_abreast(_abreast, most)
	_along.advance(Vector3(_goal() - before, 0.0, 0.0), _stiffness, seconds)


func metres() -> float:
	return _goal() + _along.offset.x


func _goal() -> float:
	return _abreast + _lead if _track.closed else Maths.within(_abreast + _lead, 0.0, _track.length)


# It keeps to its own leg of a hairpin until another is much nearer, and then goes there by way of the rail.
func _keep_abreast(from: float, most: float) -> float:
	var nearest := _track.nearest_place(_subject)
	var way := _track.distance_at(nearest) - from
	if _track.closed and _track.length > 0.0:
		way = Maths.short_way(way, _track.length)
	var here := _subject.distance_to(_track.position_at(_track.place_at_distance(from)))
	if abs(way) <= most or here > 1.5 * _subject.distance_to(_track.position_at(nearest)) + 1.0:
		return from + Maths.within(way, -most, most)

	var ahead := _subject_is_ahead_of(from)
	var to := from + (most if ahead else -most)
	if not _track.closed:
		to = Maths.within(to, 0.0, _track.length)
	for _halving in range(30):
		var middle := (from + to) / 2.0
		if _subject_is_ahead_of(middle) == ahead:
			from = middle
		else:
			to = middle
	return to


func _subject_is_ahead_of(distance: float) -> bool:
	var place := _track.place_at_distance(distance)
	return (_subject - _track.position_at(place)).dot(_track.direction_at(place)) > 0.0
