# A value over time: cubic Hermite pieces between keys. Two keys at one time make a step.

const Maths = preload("maths.gd")

var _keys: Array
var _times := []


func _init(keys: Array) -> void:
	_keys = keys
	for key in keys:
		_times.append(float(key.time))


func has_keys() -> bool:
	return _keys.size() > 0


# Returns the value at `time`, which is constant before the first key and after the last. A channel with no keys gives
# `otherwise`.
func value_at(time: float, otherwise: float = 0.0) -> float:
	if _keys.size() == 0:
		return otherwise
	var index := Maths.count_up_to(_times, time)
	if index == 0:
		return _keys[0].value
	var last: Dictionary = _keys[index - 1]
	if index == _keys.size():
		return last.value
	var next: Dictionary = _keys[index]
	var span: float = next.time - last.time
	var rise: float = next.value - last.value
	var leave: float = last.slope * span
	var arrive: float = next.slope * span
	var cubic := [last.value, leave, 3.0 * rise - 2.0 * leave - arrive, leave + arrive - 2.0 * rise]
	return Maths.polynomial(cubic, (time - last.time) / span)
