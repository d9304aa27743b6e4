extends "setting.gd"
## Makes one of a camera's numbers follow a curve, and remembers the number's damping.

const Channel = preload("../base/channel.gd")

const MOST_IN_CAMERA: int = 16
## A setting that is this near to its goal has arrived, so that its stage need not be tuned in every step.
const ARRIVED: float = 0.00001

## "pitch", "speed", or the name of one of the game's parameters.
var input: String
var by_pitch: bool
var by_speed: bool
## The setting's value after the latest step.
var value: float = NAN
## The curve's value then, which `value` is on its way to.
var goal: float

var _curve: Channel
var _damping: float
var _given: float = NAN  # The input for which `goal` was worked out.


func _init(key: String, data: Dictionary) -> void:
	super(key)
	input = data.input
	by_pitch = input == "pitch"
	by_speed = input == "speed"
	is_of_view = is_of_view and not by_pitch
	_curve = Channel.new(data, "curve")
	_damping = data.damping


## Follows the input for a frame, and returns whether `value` has changed. A camera's first frame has no damping.
func step(given: float, started: bool, seconds: float) -> bool:
	if given == _given and value == goal:
		return false
	var goal_before: float = goal
	var before: float = value
	if given != _given:
		_given = given
		goal = clampf(_curve.value_at(given), least, most)
	if not started or _damping <= 0.0 or is_nan(before):
		value = goal
	elif seconds > 0.0:
		var left: float = exp(-seconds / _damping)
		var lag: float = (before - goal_before) * left - (goal - goal_before) * _damping / seconds * (1.0 - left)
		value = goal + lag if absf(lag) > ARRIVED else goal
	return value != before
