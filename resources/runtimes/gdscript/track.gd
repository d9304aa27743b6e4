# A rail's tables, in the project's space. Games use rail.gd.

const Channel = preload("channel.gd")
const Maths = preload("maths.gd")
const Nearest = preload("nearest.gd")


class Place:
	var piece := 0
	var share := 0.0  # The fraction of the piece that has been covered, from 0 to 1.
	var segment := 0
	var parameter := 0.0  # The parameter t within the piece's segment.


var closed: bool
var length: float
var duration: float
var fov: Channel
var roll: Channel
var yaw: Channel
var pitch: Channel

var _tables: Dictionary
var _pieces: Array
var _turns: Array
var _timing: Channel
var _cubics := []  # Each segment's a, b, c and d.
var _piece_starts := []  # Where each piece starts, as a segment's index plus the parameter within that segment.


func _init(data: Dictionary) -> void:
	_tables = data.tables
	closed = data.closed
	length = _tables.length
	duration = data.duration
	fov = Channel.new(_tables.fov)
	roll = Channel.new(_tables.roll)
	yaw = Channel.new(_tables.yaw)
	pitch = Channel.new(_tables.pitch)
	_timing = Channel.new(_tables.timing)
	_pieces = _tables.pieces
	_turns = _tables.get("turns", [])
	for s in _tables.segments:
		_cubics.append([Maths.vector(s.a), Maths.vector(s.b), Maths.vector(s.c), Maths.vector(s.d)])
	for piece in _pieces:
		_piece_starts.append(float(piece.segment + piece.coefficients[0]))


# Returns the place at a distance along the rail. An open rail stops at its ends, and a closed rail wraps around.
func place_at_distance(metres: float) -> Place:
	if not (metres >= 0.0 and metres <= length):
		metres = Maths.wrapped(metres, length) if closed else (length if metres > 0.0 else 0.0)
	var steps: int = _tables.buckets.size() - 1
	var index := int(_tables.buckets[int(metres / length * steps) if length > 0.0 else 0])
	while index + 1 < _pieces.size() and _pieces[index + 1].start <= metres:
		index += 1
	var piece: Dictionary = _pieces[index]
	var share: float = (metres - piece.start) * piece.perMetre
	return _place(index, share, Maths.polynomial(piece.coefficients, share))


func place_at_time(seconds: float) -> Place:
	var covered := _timing.value_at(key_time(seconds))
	return _place_at_parameter(covered) if _tables.pace == "segment" else place_at_distance(covered)


# Returns `count` evenly spaced distances in each of the rail's pieces, in order. The last is the rail's end.
func sample_distances(count: int) -> Array:
	var distances := []
	for index in range(_pieces.size()):
		for sample in range(1, count + 1):
			distances.append(distance_at(_place(index, float(sample) / count, 0.0)))
	return distances


func nearest_place(point: Vector3) -> Place:
	return _place_at_parameter(Nearest.new(_tables, point).covered)


# Converts `seconds` to the time at which the rail's channels are read, which wraps around on a closed rail.
func key_time(seconds: float) -> float:
	return Maths.wrapped(seconds, duration) if closed else seconds


func distance_at(place: Place) -> float:
	var piece: Dictionary = _pieces[place.piece]
	return piece.start + (place.share / piece.perMetre if piece.perMetre > 0.0 else 0.0)


# Returns the time, in seconds, at which the rail's own timing reaches `place`.
func time_at(place: Place) -> float:
	var covered := place.segment + place.parameter if _tables.pace == "segment" else distance_at(place)
	var early := 0.0
	var late := duration
	for _halving in range(36):
		var middle := (early + late) / 2.0
		if _timing.value_at(middle) < covered:
			early = middle
		else:
			late = middle
	return early


func position_at(place: Place) -> Vector3:
	var k: Array = _cubics[place.segment]
	var t := place.parameter
	return k[0] + (k[1] + (k[2] + k[3] * t) * t) * t


# Returns the unit tangent. At a cusp, where there is no tangent, returns the direction in which the rail leaves the
# cusp or, at the end of a segment, the direction in which the rail arrives.
func direction_at(place: Place) -> Vector3:
	var segment: Dictionary = _tables.segments[place.segment]
	var t := place.parameter
	var velocity := Vector3.ZERO
	for axis in range(3):  # Computed in doubles, because the terms almost cancel near a cusp.
		var key: String = Nearest.AXES[axis]
		velocity[axis] = segment.b[key] + (2.0 * segment.c[key] + 3.0 * t * segment.d[key]) * t
	var k: Array = _cubics[place.segment]
	var leaving: Vector3 = (k[2] + k[3] * (3.0 * t)) * (1.0 if t < 0.999 else -1.0)
	return Maths.unit(velocity, Maths.unit(leaving, Maths.unit(k[3], Vector3.FORWARD)))


# Returns the turn that is being made round a corner at a time on the rail, or an empty dictionary.
func turn_at(time: float) -> Dictionary:
	var within := Maths.within(time, 0.0, duration)
	for turn in _turns:
		if within <= turn.end:
			return turn if turn.start <= within else {}
	return {}


func has_turns() -> bool:
	return _turns.size() > 0


# Returns the unit vector that one of a turn's lists has at a time.
func sample_of(turn: Dictionary, list: Array, time: float) -> Vector3:
	var steps := list.size() - 1
	var index: float = Maths.within((time - turn.start) / (turn.end - turn.start), 0.0, 1.0) * steps
	var whole := int(Maths.lesser(index, steps - 1))
	var before := Maths.vector(list[whole])
	return Maths.unit(Maths.mix(before, Maths.vector(list[whole + 1]), index - whole), before)


# Returns the way that whatever rides the rail faces. That is the tangent, except in the gradual turn round a corner.
func facing_at(place: Place, time: float) -> Vector3:
	var turn := turn_at(time)
	return direction_at(place) if turn.size() == 0 else sample_of(turn, turn.directions, time)


# Returns the mean of the directions that a rider faces over the next seconds. A rail with corners looks ahead like
# this, because a point ahead would swing round a corner in an instant.
func mean_direction_ahead(time: float, seconds: float) -> Vector3:
	var ways := []
	for eighths in [1.0, 3.0, 5.0, 7.0]:
		var then := key_time(time + seconds * eighths / 8.0)
		ways.append(facing_at(place_at_time(then), then))
	var sooner := Maths.unit(ways[0] + ways[1], ways[0])
	return Maths.unit(sooner + Maths.unit(ways[2] + ways[3], ways[2]), sooner)


# Returns the heading in degrees. Where the rail is vertical, returns the last heading before that part.
func yaw_at(place: Place) -> float:
	return yaw_along(direction_at(place), place)


func yaw_along(direction: Vector3, place: Place) -> float:
	return Maths.yaw_of(direction, _tables.bearings[place.piece].yaw)


# Returns the up vector of something that travels along the rail without twisting, like a roller coaster going through a
# loop.
func up_at(place: Place) -> Vector3:
	var before := Maths.vector(_tables.bearings[place.piece].up)
	var after := Maths.vector(_tables.bearings[place.piece + 1].up)
	return Maths.unit(Maths.across(Maths.mix(before, after, place.share), direction_at(place)), before)


# Returns the place after `covered` segments. For example, 1.5 is parameter 0.5 of the second segment.
func _place_at_parameter(covered: float) -> Place:
	covered = Maths.within(covered, 0.0, _cubics.size())
	var index := int(Maths.greater(Maths.count_up_to(_piece_starts, covered) - 1, 0.0))
	var quintic: Array = _pieces[index].coefficients
	var slope := Maths.derivative(quintic)
	var parameter: float = covered - _pieces[index].segment
	var span: float = Maths.polynomial(quintic, 1.0) - quintic[0]
	var share: float = (parameter - quintic[0]) / span if span != 0.0 else 0.0
	for _attempt in range(4):
		var rate := Maths.polynomial(slope, share)
		if rate != 0.0:
			share -= (Maths.polynomial(quintic, share) - parameter) / rate
	return _place(index, share, parameter)


func _place(piece: int, share: float, parameter: float) -> Place:
	var place := Place.new()
	place.piece = piece
	place.share = share
	place.segment = int(_pieces[piece].segment)
	place.parameter = parameter
	return place
