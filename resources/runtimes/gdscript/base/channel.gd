## A value over time: cubic Hermite pieces between keys. Two keys at one time make a step.

const Json = preload("json.gd")

var has_keys: bool

var _times: PackedFloat64Array
var _values: PackedFloat64Array
var _slopes: PackedFloat64Array


## Reads the keys that `owner` lists under `name`, if there are any.
func _init(owner: Dictionary, name: String) -> void:
	var keys: Array[Dictionary] = Json.objects(owner, name)
	has_keys = not keys.is_empty()
	_times = Json.column(keys, "time")
	_values = Json.column(keys, "value")
	_slopes = Json.column(keys, "slope")


## Returns the value at `time`, which is constant before the first key and after the last. A channel with no keys gives
## `otherwise`.
func value_at(time: float, otherwise: float = 0.0) -> float:
	if not has_keys:
		return otherwise
	var next: int = _times.bsearch(time, false)
	if next == 0:
		return _values[0]
	var last: int = next - 1
	if next == _times.size():
		return _values[last]
	var span: float = _times[next] - _times[last]
	var leaving: float = _values[last] + _slopes[last] * span / 3.0
	var arriving: float = _values[next] - _slopes[next] * span / 3.0
	if leaving == _values[last] and arriving == leaving and _values[next] == leaving:
		return leaving  # A hold is exactly still.
	return bezier_interpolate(_values[last], leaving, arriving, _values[next], (time - _times[last]) / span)
