## Gives the height at which a camera takes its subject's feet to be, so that a jump does not bob the view.

const Maths = preload("../base/maths.gd")

## In the air, a subject's rate of climb never stays the same for long. On a floor, a slope or a lift, it does.
const LANDED_AFTER: float = 0.09
const SAME_RATE: float = 0.4
const CATCH_UP_LAG: float = 0.2

## These two are the camera's settings.
var damping: float
var hold_height: float

var _gap: float  # How far the feet are above the height that is held.
var _lag: float  # How far the damped height is above the one that is held.
var _rate: float  # The subject's rate of climb when it last changed.
var _steady_for: float = LANDED_AFTER  # The seconds since then.


## Follows a subject that is standing, with nothing to catch up.
func rest() -> void:
	_gap = 0.0
	_lag = 0.0
	_rate = 0.0
	_steady_for = LANDED_AFTER


## Returns how far above the feet the height is, after a frame in which they rose by `rise`. The height of the last
## floor is held while the subject is in the air above it. The damping never lags by more than the subject is tall, so a
## long fall stays in the picture.
func step(rise: float, subject_height: float, seconds: float) -> float:
	if seconds > 0.0 and absf(rise / seconds - _rate) > SAME_RATE:
		_rate = rise / seconds
		_steady_for = 0.0
	else:
		_steady_for += seconds
	var before: float = _gap
	_gap = clampf(_gap * exp(-seconds / CATCH_UP_LAG) if _steady_for >= LANDED_AFTER else _gap + rise, 0.0, hold_height)
	var left: Vector3 = Maths.lag_behind(Vector3.UP * _lag, Vector3.UP * (rise - _gap + before), damping, seconds)
	_lag = clampf(left.y, -subject_height, subject_height)
	return _lag - _gap
