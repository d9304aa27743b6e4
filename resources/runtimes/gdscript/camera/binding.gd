## Makes one of a camera's numbers follow a curve, and remembers the number's damping.

const Channel = preload("../base/channel.gd")
const Settings = preload("../generated/settings.gd")

const MOST_IN_CAMERA: int = 16

## The setting's key, such as "lens.fov", and its member in the settings.
var key: String
var member: StringName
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
var _least: float
var _most: float
var _given: float = NAN  # The input for which `goal` was worked out.


## The setting must be one of Settings.SETTABLE.
func _init(data: Dictionary) -> void:
	key = data.setting
	member = Settings.SETTABLE[key][0]
	input = data.input
	by_pitch = input == "pitch"
	by_speed = input == "speed"
	_curve = Channel.new(data, "curve")
	_damping = data.damping
	_least = Settings.SETTABLE[key][1]
	_most = Settings.SETTABLE[key][2]


## Carries on from the binding that this one replaces.
func take_over(last_value: float, last_goal: float) -> void:
	value = last_value
	goal = last_goal


## Follows the input for a frame, and returns whether `value` has changed. A camera's first frame has no damping.
func step(given: float, started: bool, seconds: float) -> bool:
	var goal_before: float = goal
	if given != _given:
		_given = given
		goal = clampf(_curve.value_at(given), _least, _most)
	elif value == goal:
		return false
	var before: float = value
	if not started or _damping <= 0.0 or is_nan(before):
		value = goal
	elif seconds > 0.0:
		var left: float = exp(-seconds / _damping)
		var lag: float = (before - goal_before) * left - (goal - goal_before) * _damping / seconds * (1.0 - left)
		# A setting that has all but arrived stops changing, so that its stage need not be tuned in every step.
		value = goal + lag if absf(lag) > 1e-7 else goal
	return value != before
