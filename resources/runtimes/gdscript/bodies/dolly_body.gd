extends "body.gd"
## A camera that moves along its rail to stay beside its subject. The spring acts along the rail, so the camera never
## leaves it. On a closed rail, distances keep counting past the rail's length, so the seam needs no special handling.

const CATCH_UP_SPEED: float = 10.0

var _tracked: Track  # The rail that the subject is tracked along: the guide, or else the dolly's own.
var _abreast: float  # The tracking point: the distance along `_tracked` that represents the subject.
var _goal: float
var _along: Spring = Spring.new()  # The offset's x is the camera's distance along the rail from its goal.
var _subject: Vector3


func step(input: RigInput) -> void:
	var setup: Setup = input.setup
	var rail: Track = setup.track
	var most: float = CATCH_UP_SPEED * input.seconds + 2.0 * _subject.distance_to(input.subject)
	_subject = input.subject
	_tracked = rail if setup.guide == null else setup.guide
	_tracked.go_to_nearest(_subject)
	_abreast = _keep_abreast(_abreast, most) if started else _tracked.distance()
	var goal: float = _paired(setup) + setup.body_lead
	if not rail.closed:
		goal = clampf(goal, 0.0, rail.length)
	if started:
		_along.advance(Vector3(goal - _goal, 0.0, 0.0), setup.body_stiffness, input.seconds)
	else:
		_along.rest()
		started = true
	_goal = goal
	rail.go_to_distance(_goal + _along.offset.x)
	put_on_rail(setup, rail.time() if rail.has_keys else 0.0)


# The distance along the dolly's own rail that represents the subject.
func _paired(setup: Setup) -> float:
	if setup.guide == null:
		return _abreast
	var in_lap: float = Maths.wrapped(_abreast, _tracked.length) if _tracked.closed else _abreast
	var laps: float = roundf((_abreast - in_lap) / _tracked.length) if _tracked.length > 0.0 else 0.0
	return setup.pairing.value_at(in_lap) + (laps * setup.track.length if setup.track.closed else 0.0)


# Moves the tracking point by at most `most` metres towards the cursor, which is at the place nearest to the subject,
# and returns its new distance along the rail. The point stays on its own leg of a hairpin until another leg is much
# nearer to the subject, and then travels there along the rail.
func _keep_abreast(from: float, most: float) -> float:
	var way: float = _tracked.distance() - from
	if _tracked.closed and _tracked.length > 0.0:
		way = Maths.short_way(way, _tracked.length)
	if absf(way) <= most:
		return from + way
	var least: float = _subject.distance_to(_tracked.position())
	_tracked.go_to_distance(from)
	if _subject.distance_to(_tracked.position()) > 1.5 * least + 1.0:
		return from + signf(way) * most

	var ahead: bool = _subject_is_ahead_of(from)
	var to: float = from + (most if ahead else -most)
	if not _tracked.closed:
		to = clampf(to, 0.0, _tracked.length)
	for _halving: int in 30:
		var middle: float = (from + to) / 2.0
		if _subject_is_ahead_of(middle) == ahead:
			from = middle
		else:
			to = middle
	return to


func _subject_is_ahead_of(distance: float) -> bool:
	_tracked.go_to_distance(distance)
	return (_subject - _tracked.position()).dot(_tracked.direction()) > 0.0
