## Searches for the place on a rail that is nearest to a point. The search uses doubles, because float32 cannot tell
## which of two places a millimetre apart is nearer to something a few metres to the side.

const Json = preload("../base/json.gd")

const AXES: Array[String] = ["x", "y", "z"]
const BINOMIALS: Array[float] = [1.0, 5.0, 10.0, 10.0, 5.0, 1.0]
const MOST_HALVINGS: int = 30

var _cubics: PackedFloat64Array  # As in track.gd.
var _leaves: int
var _lows: PackedVector3Array  # This and `_highs` are the corners of each box in the tree.
var _highs: PackedVector3Array
var _point: Vector3
var _least: float
var _covered: float
var _segment: int
# The squared distance from the point to the segment `_segment`, as a polynomial in its parameter, lowest power first.
var _squared: PackedFloat64Array = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
var _bernstein: PackedFloat64Array  # The six coefficients of that polynomial's slope, for each depth of the bisection.


func _init(cubics: PackedFloat64Array, boxes: Array[Dictionary]) -> void:
	_cubics = cubics
	_leaves = boxes.size() >> 1
	_lows = Json.vectors(boxes, "low")
	_highs = Json.vectors(boxes, "high")
	for _depth: int in MOST_HALVINGS + 1:
		_bernstein.append_array(PackedFloat64Array(BINOMIALS))


## Returns the nearest place, as a segment's index plus the parameter within that segment.
func find(point: Vector3) -> float:
	_point = point
	_least = INF
	_covered = 0.0
	_search_box(1)
	return _covered


func _search_box(node: int) -> void:
	if node >= _leaves:
		_search_segment(node - _leaves)
		return
	var left: float = _point.distance_squared_to(_point.clamp(_lows[2 * node], _highs[2 * node]))
	var right: float = _point.distance_squared_to(_point.clamp(_lows[2 * node + 1], _highs[2 * node + 1]))
	var nearer: int = 2 * node + int(right < left)
	# The boxes are float32, so one is skipped only if it is further by more than their rounding.
	if minf(left, right) < _least * 1.00001:
		_search_box(nearer)
	if maxf(left, right) < _least * 1.00001:
		_search_box(nearer ^ 1)


func _search_segment(index: int) -> void:
	_segment = index
	_squared.fill(0.0)
	for axis: int in 3:
		var k: int = 12 * index + 4 * axis
		var a: float = _cubics[k] - _point[axis]
		var b: float = _cubics[k + 1]
		var c: float = _cubics[k + 2]
		var d: float = _cubics[k + 3]
		_squared[0] += a * a
		_squared[1] += 2.0 * a * b
		_squared[2] += 2.0 * a * c + b * b
		_squared[3] += 2.0 * (a * d + b * c)
		_squared[4] += 2.0 * b * d + c * c
		_squared[5] += 2.0 * c * d
		_squared[6] += d * d
	for power: int in 6:
		_bernstein[power] = (power + 1) * _squared[power + 1] / BINOMIALS[power]
	for level: int in 5:
		for i: int in range(5, level, -1):
			_bernstein[i] += _bernstein[i - 1]
	_consider(0.0)
	_consider(1.0)
	_isolate(0, 0.0, 1.0)


# Considers each local minimum of the distance between `low` and `high`, whose coefficients start at `_bernstein[k]`. A
# polynomial has no more roots than those coefficients have sign changes, so repeated bisection isolates every root.
func _isolate(k: int, low: float, high: float) -> void:
	var changes: int = 0
	for i: int in range(k, k + 5):
		changes += int((_bernstein[i] < 0.0) != (_bernstein[i + 1] < 0.0))
	if changes <= 1 or high - low <= 1.0 / (1 << MOST_HALVINGS):
		if changes > 0 and _bernstein[k] < 0.0:
			_consider(_polish(low, high))
		return
	for level: int in 6:
		_bernstein[k + 6 + level] = _bernstein[k]
		for i: int in range(k, k + 5 - level):
			_bernstein[i] = (_bernstein[i] + _bernstein[i + 1]) / 2.0
	_isolate(k + 6, low, (low + high) / 2.0)
	_isolate(k, (low + high) / 2.0, high)


# Finds the single root between `low` and `high` by Newton's method, and bisects whenever a step would leave that
# interval.
func _polish(low: float, high: float) -> float:
	var t: float = (low + high) / 2.0
	for _attempt: int in 50:
		var slope: float = 0.0
		var bend: float = 0.0
		for power: int in range(6, 0, -1):
			bend = bend * t + slope
			slope = slope * t + power * _squared[power]
		if slope > 0.0:
			high = t
		else:
			low = t
		var next: float = t - slope / bend if bend != 0.0 else INF
		if absf(next - t) < 0.00000000001:
			break
		t = next if next > low and next < high else (low + high) / 2.0
	return t


func _consider(t: float) -> void:
	var squared: float = _squared[3] + (_squared[4] + (_squared[5] + _squared[6] * t) * t) * t
	squared = _squared[0] + (_squared[1] + (_squared[2] + squared * t) * t) * t
	if squared < _least:
		_least = squared
		_covered = _segment + t
