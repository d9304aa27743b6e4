## Smooths a pose that changes on physics ticks, for a picture that is drawn at another rate. Give the result both to
## the camera and to the model that is drawn. It runs one tick behind the physics. It is for a game that steps a
## camera itself, since the nodes do their own smoothing.

const LeapDetector = preload("base/leap_detector.gd")
const Maths = preload("base/maths.gd")

## This and `forward` are the pose to show, as of the latest `advance`.
var position: Vector3
var forward: Vector3

var _unit: float
var _leaps: LeapDetector = LeapDetector.new()
var _position_before: Vector3
var _forward_before: Vector3
var _latest_position: Vector3
var _latest_forward: Vector3
var _tick: float  # The length of the latest tick, or 0 before the first.
var _since_tick: float


## `unit` is the number of the engine's units in a metre.
func _init(unit: float = 1.0) -> void:
	_unit = unit


## Notes the pose after a tick that lasted `seconds`. A respawn is not smoothed, and a tick that is not finite is
## dropped.
func tick(feet: Vector3, facing: Vector3, seconds: float) -> void:
	if not (feet.is_finite() and facing.is_finite() and is_finite(seconds) and seconds > 0.0):
		return
	var jumps: bool = _leaps.has_leapt(feet / _unit, seconds) or _tick == 0.0
	_position_before = feet if jumps else _latest_position
	_forward_before = facing if jumps else _latest_forward
	_latest_position = feet
	_latest_forward = facing
	_tick = seconds
	_since_tick -= seconds


## Says that the pose has been moved by `offset` since the latest tick, as by a portal or a change of origin.
func shift(offset: Vector3) -> void:
	if offset.is_finite():
		_position_before += offset
		_latest_position += offset
		_leaps.settled_at += offset / _unit


## Has the next tick's pose shown at once, for a teleport that is too short to be noticed.
func reset() -> void:
	_tick = 0.0


## Brings `position` and `forward` up to date for a frame that lasted `seconds`. Call this after the frame's ticks.
func advance(seconds: float) -> void:
	_since_tick = clampf(_since_tick + (seconds if is_finite(seconds) else 0.0), 0.0, _tick)
	var share: float = _since_tick / _tick if _tick > 0.0 else 1.0
	position = _position_before.lerp(_latest_position, share)
	forward = Maths.unit(_forward_before.lerp(_latest_forward, share), _latest_forward)
