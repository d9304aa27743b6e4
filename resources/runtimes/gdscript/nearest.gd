# One search for the place on a rail that is nearest to a point. The search uses doubles throughout, because float32
# cannot tell which of two places a millimetre apart is nearer to something a few metres to the side.

const Maths = preload("maths.gd")

const AXES := ["x", "y", "z"]
const BINOMIALS := [1.0, 5.0, 10.0, 10.0, 5.0, 1.0]

var covered := 0.0  # The result, as a segment's index plus the parameter within that segment.

var _tables: Dictionary
var _point: Vector3
var _least := INF
var _segment := 0
var _squared := []  # The squared distance from the point to segment `_segment`, as a polynomial in its parameter.
var _slope := []


func _init(tables: Dictionary, point: Vector3) -> void:
	_tables = tables
	_point = point
	_search_box(1)


func _search_box(node: int) -> void:
	var leaves: int = _tables.segments.size()
	if node >= leaves:
		_search_segment(node - leaves)
		return
	var left := _squared_to_box(2 * node)
	var right := _squared_to_box(2 * node + 1)
	var nearer := 2 * node + int(right < left)
	if Maths.lesser(left, right) < _least:
		_search_box(nearer)
	if Maths.greater(left, right) < _least:
		_search_box(nearer ^ 1)


func _squared_to_box(node: int) -> float:
	var box: Dictionary = _tables.boxes[node]
	var sum := 0.0
	for axis in range(3):
		var gap: float = _point[axis] - Maths.within(_point[axis], box.low[AXES[axis]], box.high[AXES[axis]])
		sum += gap * gap
	return sum


func _search_segment(index: int) -> void:
	var segment: Dictionary = _tables.segments[index]
	_segment = index
	_squared = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
	for axis in range(3):
		var key: String = AXES[axis]
		var gap := [segment.a[key] - _point[axis], segment.b[key], segment.c[key], segment.d[key]]
		for i in range(4):
			for j in range(4):
				_squared[i + j] += gap[i] * gap[j]
	_slope = Maths.derivative(_squared)
	var bernstein := []
	for power in range(6):
		bernstein.append(_slope[power] / BINOMIALS[power])
	for level in range(1, 6):
		for i in range(5, level - 1, -1):
			bernstein[i] += bernstein[i - 1]
	_consider(0.0)
	_consider(1.0)
	_isolate(bernstein, 0.0, 1.0)


# Considers each local minimum of the distance between `low` and `high`. A polynomial has no more roots than its
# Bernstein coefficients have sign changes, so repeated bisection isolates every root.
func _isolate(values: Array, low: float, high: float) -> void:
	var changes := 0
	for i in range(1, 6):
		changes += int((values[i - 1] < 0.0) != (values[i] < 0.0))
	if changes <= 1 or high - low < 0.000000001:
		if changes > 0 and values[0] < 0.0:
			_consider(_polish(low, high))
		return
	var left := []
	for level in range(6):
		left.append(values[0])
		for i in range(5 - level):
			values[i] = (values[i] + values[i + 1]) / 2.0
	_isolate(left, low, (low + high) / 2.0)
	_isolate(values, (low + high) / 2.0, high)


# Finds the single root between `low` and `high` by Newton's method, and bisects whenever a step would leave that
# interval.
func _polish(low: float, high: float) -> float:
	var bend := Maths.derivative(_slope)
	var t := (low + high) / 2.0
	for _attempt in range(50):
		var value := Maths.polynomial(_slope, t)
		if value > 0.0:
			high = t
		else:
			low = t
		var rate := Maths.polynomial(bend, t)
		var next := t - value / rate if rate != 0.0 else INF
		if abs(next - t) < 0.00000000001:
			break
		t = next if next > low and next < high else (low + high) / 2.0
	return t


func _consider(t: float) -> void:
	var squared := Maths.polynomial(_squared, t)
	if squared < _least:
		_least = squared
		covered = _segment + t
