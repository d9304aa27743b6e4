extends "player_view.gd"
## A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject.

const SHORTEST_ROPE: float = 0.5
## Coming nearer may use this share of the room in the safe area, and the rest is for the sides.
const NEARING: float = 0.6

var _aim: Vector3
var _arm: Vector3  # Where the camera is from the aim point, along the camera's own axes.
var _stiffness: float
var _max_lag: float
var _leash: float
var _hold_height: float
var _tilts: bool
var _has_safe_area: bool
var _wide: float  # This and `_high` are half the safe area's size at a depth of 1.
var _high: float
# Each of these is the camera's distance, times the share of the way to an edge that the subject's size leaves free.
var _below: float
var _above: float
var _beside: float
var _nearest: float  # The most by which a lag brings the camera nearer.


func retune(input: RigInput) -> void:
	var setup: Setup = input.setup
	_arm = Vector3(setup.body_shoulder, 0.0, setup.body_distance)
	_stiffness = setup.body_stiffness
	_max_lag = setup.body_max_lag
	_leash = setup.body_leash
	_hold_height = setup.body_hold_height
	_tilts = input.tilts
	up = Vector3.UP
	_has_safe_area = setup.body_safe_area > 0.0
	if _has_safe_area and _arm.z > 0.0:
		_high = setup.body_safe_area * tan(input.fov * (Maths.DEGREE / 2.0))
		if setup.lens_fov_axis != Setup.LensFovAxis.VERTICAL:
			_high /= input.aspect
		_wide = _high * input.aspect
		var height: float = input.subject_height
		var aim_height: float = input.rise.y
		var least: float = 0.25 * _arm.z
		var most: float = 0.75 * _arm.z
		_below = clampf(_arm.z - aim_height / _high, least, most)
		_above = clampf(_arm.z - (height - aim_height) / _high, least, most)
		_beside = clampf(_arm.z - (absf(_arm.x) + height / 6.0) / _wide, least, most)
		_nearest = NEARING * minf(_below, minf(_above, _beside))


func step(input: RigInput) -> void:
	var aim: Vector3 = input.aim_point
	if not started:
		spring.rest()
		started = true
	elif _max_lag > 0.0 or _leash > 0.0:
		_follow_on_leash(aim - _aim, input)
	else:
		spring.advance(aim - _aim, _stiffness, input.seconds)
	_aim = aim
	rotation = Basis.from_euler(Vector3(pitch * Maths.DEGREE, yaw * Maths.DEGREE, 0.0))
	if _tilts:
		rotation = input.tilt * rotation
		up = input.tilt.y
	forward = -rotation.z
	ideal = aim + rotation * _arm
	if not _has_safe_area:
		position = ideal + spring.offset
		return
	var anchor: Vector3 = input.anchor
	var kept: Vector3 = _arm
	if _arm.z > 0.0:
		# A small lag is kept almost whole, and a larger one is eased off, so that the camera never meets a hard limit.
		# Each axis is eased by itself, so that a fall does not also pull the camera forwards.
		var lag: Vector3 = (spring.offset + (aim - anchor)) * rotation
		var most: float = _arm.z if lag.z > 0.0 else _nearest
		var back: float = _eased(lag.z, most) if _hold_height > 0.0 else most * tanh(lag.z / most)
		most = _high * ((_below if lag.y > 0.0 else _above) + back)
		var upwards: float = _eased(lag.y, most) if _hold_height > 0.0 else most * tanh(lag.y / most)
		most = _wide * (_beside + back)
		kept += Vector3(most * tanh(lag.x / most), upwards, back)
	position = anchor + rotation * kept


func carry(by: Transform3D, degrees: float) -> void:
	super(by, degrees)
	_aim = by * _aim


# Eases a lag off, so that it never reaches `most` either way. A negative lag is what a jump gives, and is kept whole up
# to the height that is held.
func _eased(metres: float, most: float) -> float:
	var whole: float = clampf(-metres, 0.0, minf(_hold_height, 0.75 * most))
	return (most - whole) * tanh((metres + whole) / (most - whole)) - whole


# Advances the spring within its limit, and turns the view as if the spring's end pulled the camera along on a rope.
func _follow_on_leash(moved: Vector3, input: RigInput) -> void:
	var before: Vector3 = spring.offset
	spring.advance(moved, _stiffness, input.seconds)
	if _max_lag > 0.0:
		spring.limit(moved, _max_lag, input.seconds)
	if _leash > 0.0 and not input.is_locked:
		var seen: Vector3 = ((moved + spring.offset - before) * input.tilt).rotated(Vector3.UP, -yaw * Maths.DEGREE)
		yaw += _leash * rad_to_deg(atan2(-seen.x, absf(maxf(_arm.z, SHORTEST_ROPE) - seen.z)))
