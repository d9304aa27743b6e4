## Converts a take's own seconds, which are the screen's, to the seconds that pass in its world. The world's rate runs
## in straight lines between its keys, and is level beyond them.

const Json = preload("json.gd")

var _times: PackedFloat64Array
var _rates: PackedFloat64Array


## `keys` are {time, rate}, in order of time.
func _init(keys: Array[Dictionary]) -> void:
	_times = Json.column(keys, "time")
	_rates = Json.column(keys, "rate")


## The integral of the rate from 0.
func at(seconds: float) -> float:
	return seconds if _times.is_empty() else _since_first_key(seconds) - _since_first_key(0.0)


func _since_first_key(time: float) -> float:
	var sum: float = minf(time - _times[0], 0.0) * _rates[0] + maxf(time - _times[-1], 0.0) * _rates[-1]
	for index: int in range(1, _times.size()):
		var span: float = _times[index] - _times[index - 1]
		var covered: float = clampf(time - _times[index - 1], 0.0, span)
		if covered > 0.0:
			sum += covered * lerpf(_rates[index - 1], _rates[index], covered / span / 2.0)
	return sum
