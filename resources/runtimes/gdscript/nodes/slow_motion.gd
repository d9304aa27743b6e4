## Multiplies Engine.time_scale by the rate that a take asks for, and puts the game's own value back afterwards.

const Take = preload("../take.gd")
const UnscaledClock = preload("unscaled_clock.gd")

## Stands in for a rate of 0, so that an Engine.time_scale of 0 always means that the game has paused.
const LEAST_RATE: float = 0.000001
## There is one Engine.time_scale, so only one node changes it at a time. The engine has this metadata meanwhile.
const HELD: StringName = &"railwright_holds_time_scale"

## How fast the take that is playing asks the world to run.
var rate: float = 1.0:
	set(value):
		rate = value
		_refresh()
## Whether the rate is given to the engine.
var applies: bool = true:
	set(value):
		applies = value
		_refresh()
## Whether the node is paused, disabled or out of the tree. The game has its own value meanwhile, as its menus need.
var is_suspended: bool:
	set(value):
		is_suspended = value
		_refresh()

var _clock: UnscaledClock = UnscaledClock.new()
var _holds: bool
var _games_scale: float
var _written_scale: float


## How long a frame of `delta` seconds lasts for the cameras, while `take` is playing. A take that sets the world's
## speed runs on unscaled time, except in a pause.
func seconds_of(delta: float, take: Take) -> float:
	if rate == 1.0 and take.time_scale.is_empty():
		return delta
	var seconds: float = _clock.read(delta)
	# A game that applies the rate itself also has an Engine.time_scale of 0 while the rate is 0.
	return 0.0 if Engine.time_scale == 0.0 and (applies or rate > 0.0) else seconds


func _refresh() -> void:
	if rate != 1.0 and applies and not is_suspended:
		_apply()
	elif _holds:
		_holds = false
		Engine.remove_meta(HELD)
		if Engine.time_scale == _written_scale:
			Engine.time_scale = _games_scale


func _apply() -> void:
	# A time scale of 0 is left alone, so a game may end that pause with the value that it read before it.
	if Engine.time_scale == 0.0 or (Engine.has_meta(HELD) and not _holds):
		return
	if not _holds or Engine.time_scale != _written_scale:
		_games_scale = Engine.time_scale
	_holds = true
	Engine.set_meta(HELD, true)
	Engine.time_scale = _games_scale * maxf(rate, LEAST_RATE)
	_written_scale = Engine.time_scale
