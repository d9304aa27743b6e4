# Moves along a rail to stay beside the subject. On a closed rail, distances keep counting past the rail's length, so
# crossing the seam needs no special handling.

const Channel = preload("channel.gd")
const Maths = preload("maths.gd")
const Spring = preload("spring.gd")
const Track = preload("track.gd")

const CATCH_UP_SPEED := 10.0

var _rail: Track
var _track: Track  # The rail that the subject is tracked along: the guide, or else the dolly's own.
var _pairing: Channel  # The distance along the dolly's rail for each distance along the guide. Null without a guide.
var _lead: float
var _stiffness: float
var _abreast: float  # The tracking point: the distance along `_track` that represents the subject.
var _goal: float
var _along := Spring.new()  # The offset's x is the camera's distance along the rail from its goal.
var _subject: Vector3


# Creates a dolly that is at rest at its goal. `guide` is a second rail, which the subject walks along.
func _init(
	track: Track, lead: float, stiffness: float, subject: Vector3, guide: Track = null, pairing: Channel = null
) -> void:
	retune(track, lead, stiffness, guide, pairing)
	_subject = subject
	_abreast = _track.distance_at(_track.nearest_place(subject))
	_goal = _present_goal()


# Takes new settings, and carries on from the present state.
func retune(track: Track, lead: float, stiffness: float, guide: Track, pairing: Channel) -> void:
	_rail = track
	_track = track if guide == null else guide
	_pairing = null
	if guide != null:
		_pairing = pairing
	_lead = lead
	_stiffness = stiffness


# Advances the dolly by one frame. The spring acts along the rail, so the camera never leaves the rail.
func advance(subject: Vector3, seconds: float) -> void:
	var most := CATCH_UP_SPEED * seconds + 2.0 * _subject.distance_to(subject)
	_subject = subject
	_abreast = _keep_abreast(_abreast, most)
	var goal := _present_goal()
	_along.advance(Vector3(goal - _goal, 0.0, 0.0), _stiffness, seconds)
	_goal = goal


# The dolly's distance along its rail.
func metres() -> float:
	return _goal + _along.offset.x


func _present_goal() -> float:
	var goal := _paired() + _lead
	return goal if _rail.closed else Maths.within(goal, 0.0, _rail.length)


# The distance along the dolly's own rail that represents the subject.
func _paired() -> float:
	if _pairing == null:
		return _abreast
	var in_lap := Maths.wrapped(_abreast, _track.length) if _track.closed else _abreast
	var laps: float = round((_abreast - in_lap) / _track.length) if _rail.closed and _track.length > 0.0 else 0.0
	return _pairing.value_at(in_lap) + laps * _rail.length


# Moves the tracking point, which represents the subject on the rail, by at most `most` metres, and returns its new
# distance along the rail. The point stays on its own leg of a hairpin until another leg is much nearer to the subject,
# and then travels there along the rail.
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
