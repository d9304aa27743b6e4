## A rail's tables, in the project's space. Games use rail.gd.
##
## A track has one cursor, so that sampling makes no objects. Move the cursor with a `go_to` function, and then read the
## place that it is at. Cameras share a track, so none may count on the cursor staying where it was left.

const Channel = preload("../base/channel.gd")
const Json = preload("../base/json.gd")
const Maths = preload("../base/maths.gd")
const Nearest = preload("nearest.gd")
const Turn = preload("turn.gd")

var closed: bool
var length: float
var duration: float
var fov: Channel
var roll: Channel
var yaw: Channel
var pitch: Channel
var has_turns: bool
## Whether anything but the place is read by the rail's time: a key or a turn.
var has_keys: bool

var _timing: Channel
var _paced_by_segment: bool
var _turns: Array[Turn] = []
var _nearest: Nearest
var _cubics: PackedFloat64Array  # Twelve numbers for each segment: a, b, c and d for x, then for y, then for z.
var _buckets: PackedInt32Array
# These five have an entry for each piece, except that `_quintics` has six.
var _starts: PackedFloat64Array
var _per_metre: PackedFloat64Array
var _segments: PackedFloat64Array
var _covered_before: PackedFloat64Array  # A segment's index plus the parameter within that segment.
var _quintics: PackedFloat64Array
# These two have an entry for the start of each piece, and one for the rail's end.
var _ups: PackedVector3Array
var _yaws: PackedFloat64Array

# The cursor.
var _piece: int
var _share: float  # The fraction of the piece that has been covered, from 0 to 1.
var _parameter: float  # The parameter t within the piece's segment.


func _init(data: Dictionary) -> void:
	var tables: Dictionary = data.tables
	closed = data.closed
	length = tables.length
	duration = data.duration
	fov = Channel.new(tables, "fov")
	roll = Channel.new(tables, "roll")
	yaw = Channel.new(tables, "yaw")
	pitch = Channel.new(tables, "pitch")
	_timing = Channel.new(tables, "timing")
	_paced_by_segment = tables.pace == "segment"
	for turn: Dictionary in Json.objects(tables, "turns"):
		_turns.append(Turn.new(turn))
	has_turns = not _turns.is_empty()
	has_keys = has_turns or fov.has_keys or roll.has_keys or yaw.has_keys or pitch.has_keys
	_buckets = tables.buckets
	_ups = Json.vectors(Json.objects(tables, "bearings"), "up")
	_yaws = Json.column(Json.objects(tables, "bearings"), "yaw")
	_read_pieces(Json.objects(tables, "pieces"))
	for segment: Dictionary in Json.objects(tables, "segments"):
		for axis: String in Nearest.AXES:
			_cubics.append_array(Json.column([segment.a, segment.b, segment.c, segment.d], axis))
	_nearest = Nearest.new(_cubics, Json.objects(tables, "boxes"))


## An open rail stops at its ends, and a closed rail wraps around.
func go_to_distance(metres: float) -> void:
	if not (metres >= 0.0 and metres <= length):
		metres = Maths.wrapped(metres, length) if closed else (length if metres > 0.0 else 0.0)
	_piece = _buckets[int(metres / length * (_buckets.size() - 1)) if length > 0.0 else 0]
	while _piece + 1 < _starts.size() and _starts[_piece + 1] <= metres:
		_piece += 1
	_share = (metres - _starts[_piece]) * _per_metre[_piece]
	_parameter = _parameter_at(_share)


func go_to_time(seconds: float) -> void:
	var covered: float = _timing.value_at(key_time(seconds))
	if _paced_by_segment:
		_go_to_parameter(covered)
	else:
		go_to_distance(covered)


func go_to_nearest(point: Vector3) -> void:
	_go_to_parameter(_nearest.find(point))


func position() -> Vector3:
	var k: int = 12 * int(_segments[_piece])
	var t: float = _parameter
	return Vector3(
		_cubics[k] + (_cubics[k + 1] + (_cubics[k + 2] + _cubics[k + 3] * t) * t) * t,
		_cubics[k + 4] + (_cubics[k + 5] + (_cubics[k + 6] + _cubics[k + 7] * t) * t) * t,
		_cubics[k + 8] + (_cubics[k + 9] + (_cubics[k + 10] + _cubics[k + 11] * t) * t) * t
	)


## Returns the unit tangent. At a cusp, where there is no tangent, returns the direction in which the rail leaves the
## cusp or, at the end of a segment, the direction in which the rail arrives.
func direction() -> Vector3:
	var k: int = 12 * int(_segments[_piece])
	var t: float = _parameter
	# The sums are made in doubles, because their terms almost cancel near a cusp.
	var velocity: Vector3 = Vector3(
		_cubics[k + 1] + (2.0 * _cubics[k + 2] + 3.0 * t * _cubics[k + 3]) * t,
		_cubics[k + 5] + (2.0 * _cubics[k + 6] + 3.0 * t * _cubics[k + 7]) * t,
		_cubics[k + 9] + (2.0 * _cubics[k + 10] + 3.0 * t * _cubics[k + 11]) * t
	)
	if velocity.length() > 0.000000001:
		return velocity.normalized()
	var c: Vector3 = Vector3(_cubics[k + 2], _cubics[k + 6], _cubics[k + 10])
	var d: Vector3 = Vector3(_cubics[k + 3], _cubics[k + 7], _cubics[k + 11])
	return Maths.unit((c + d * (3.0 * t)) * (1.0 if t < 0.999 else -1.0), Maths.unit(d, Vector3.FORWARD))


func distance() -> float:
	return _starts[_piece] + (_share / _per_metre[_piece] if _per_metre[_piece] > 0.0 else 0.0)


## Returns the seconds at which the rail's own timing reaches the cursor.
func time() -> float:
	var covered: float = _segments[_piece] + _parameter if _paced_by_segment else distance()
	var early: float = 0.0
	var late: float = duration
	for _halving: int in 36:
		var middle: float = (early + late) / 2.0
		if _timing.value_at(middle) < covered:
			early = middle
		else:
			late = middle
	return early


## Returns the way that a rider faces, at `seconds` on the rail. That is the tangent, except in the turn round a corner.
func facing(seconds: float) -> Vector3:
	var turn: Turn = turn_at(seconds) if has_turns else null
	return direction() if turn == null else turn.sample(turn.directions, seconds)


## Returns the up vector of a rider that does not twist, like a roller coaster going through a loop.
func up(seconds: float) -> Vector3:
	var turn: Turn = turn_at(seconds)
	if turn != null:
		return turn.sample(turn.ups, seconds)
	return Maths.unit(_ups[_piece].lerp(_ups[_piece + 1], _share).slide(direction()), _ups[_piece])


## Returns the yaw of `way`. Where that is vertical, returns the rail's last heading before the cursor.
func yaw_along(way: Vector3) -> float:
	return Maths.yaw_of(way, _yaws[_piece])


## Converts `seconds` to the time at which the rail's channels are read, which wraps around on a closed rail.
func key_time(seconds: float) -> float:
	return Maths.wrapped(seconds, duration) if closed else seconds


## Returns the turn that is being made round a corner at a time on the rail, or null.
func turn_at(seconds: float) -> Turn:
	var within: float = clampf(seconds, 0.0, duration)
	for turn: Turn in _turns:
		if within <= turn.end:
			return turn if turn.start <= within else null
	return null


## This function and those after it move the cursor.
func position_at_time(seconds: float) -> Vector3:
	go_to_time(seconds)
	return position()


## Returns the mean of the directions that a rider faces over `span` seconds. A rail with corners looks ahead like this,
## because a point ahead would swing round a corner in an instant.
func mean_direction_ahead(from: float, span: float) -> Vector3:
	var sooner: Vector3 = _mean_facing(from + span / 8.0, from + span * 3.0 / 8.0)
	return Maths.unit(sooner + _mean_facing(from + span * 5.0 / 8.0, from + span * 7.0 / 8.0), sooner)


## Returns `count` evenly spaced distances in each of the rail's pieces, in order. The last is the rail's end.
func sample_distances(count: int) -> Array[float]:
	var distances: Array[float] = []
	for piece: int in _starts.size():
		_piece = piece
		for sample: int in count:
			_share = (sample + 1.0) / count
			distances.append(distance())
	return distances


func _mean_facing(first: float, second: float) -> Vector3:
	go_to_time(first)
	var way: Vector3 = facing(key_time(first))
	go_to_time(second)
	return Maths.unit(way + facing(key_time(second)), way)


func _read_pieces(pieces: Array[Dictionary]) -> void:
	_starts = Json.column(pieces, "start")
	_per_metre = Json.column(pieces, "perMetre")
	_segments = Json.column(pieces, "segment")
	_covered_before = _segments.duplicate()
	for index: int in pieces.size():
		var quintic: PackedFloat64Array = pieces[index].coefficients
		_quintics.append_array(quintic)
		_covered_before[index] += quintic[0]


# Goes to the place after `covered` segments. For example, 1.5 is parameter 0.5 of the second segment.
func _go_to_parameter(covered: float) -> void:
	covered = clampf(covered, 0.0, _cubics.size() / 12.0)
	_piece = maxi(_covered_before.bsearch(covered, false) - 1, 0)
	_parameter = covered - _segments[_piece]
	var k: int = 6 * _piece
	var span: float = _parameter_at(1.0) - _quintics[k]
	_share = (_parameter - _quintics[k]) / span if span != 0.0 else 0.0
	for _attempt: int in 4:
		var rate: float = 3.0 * _quintics[k + 3] + (4.0 * _quintics[k + 4] + 5.0 * _quintics[k + 5] * _share) * _share
		rate = _quintics[k + 1] + (2.0 * _quintics[k + 2] + rate * _share) * _share
		if rate != 0.0:
			_share -= (_parameter_at(_share) - _parameter) / rate


func _parameter_at(share: float) -> float:
	var k: int = 6 * _piece
	var high: float = _quintics[k + 3] + (_quintics[k + 4] + _quintics[k + 5] * share) * share
	return _quintics[k] + (_quintics[k + 1] + (_quintics[k + 2] + high * share) * share) * share
