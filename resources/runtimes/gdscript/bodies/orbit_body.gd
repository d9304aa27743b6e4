extends "player_view.gd"
## A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject.

const SHORTEST_ROPE: float = 0.5
## A lag that uses less than this share of the safe area is kept whole. A larger one is eased off, so that the camera
## never meets a hard limit.
const EASED_FROM: float = 0.6

var _aim: Vector3
var _arm: Vector3  # Where the camera is from the aim point, along the camera's own axes.
var _stiffness: float
var _max_lag: float
var _leash: float
var _tilts: bool
var _has_safe_area: bool
# The dot product of a lag and an axis is how much it uses of the room up to the safe area's side, bottom or top.
var _edges: Basis


func retune(input: RigInput) -> void:
	var setup: Setup = input.setup
	_arm = Vector3(setup.body_shoulder, 0.0, setup.body_distance)
	_stiffness = setup.body_stiffness
	_max_lag = setup.body_max_lag
	_leash = setup.body_leash
	_tilts = input.tilts
	up = Vector3.UP
	_has_safe_area = setup.body_safe_area > 0.0
	if _has_safe_area and _arm.z > 0.0:
		var high: float = setup.body_safe_area * tan(input.fov * (Maths.DEGREE / 2.0))
		if setup.lens_fov_axis != Setup.LensFovAxis.VERTICAL:
			high /= input.aspect
		var wide: float = high * input.aspect
		var height: float = input.subject_height
		var below: float = input.rise.y
		# The subject's own size takes a part of the room to each edge.
		var whole: float = high * _arm.z
		_edges.y = Vector3(0.0, 1.0, -high) / clampf(whole - below, whole * 0.25, whole * 0.75)
		_edges.z = Vector3(0.0, -1.0, -high) / clampf(whole - height + below, whole * 0.25, whole * 0.75)
		whole = wide * _arm.z
		_edges.x = Vector3(1.0, 0.0, -wide) / clampf(whole - absf(_arm.x) - height / 6.0, whole * 0.25, whole * 0.75)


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
	var trail: Vector3 = spring.offset
	rotation = Basis.from_euler(Vector3(pitch * Maths.DEGREE, yaw * Maths.DEGREE, 0.0))
	if _tilts:
		rotation = input.tilt * rotation
		up = input.tilt.y
	forward = -rotation.z
	ideal = aim + rotation * _arm
	position = ideal + trail
	if _has_safe_area:
		var lag: Vector3 = trail + (aim - input.anchor)
		if _arm.z <= 0.0:
			position -= lag
			return
		var seen: Vector3 = lag * rotation
		var edges: Vector3 = Vector3(absf(seen.x), seen.y, seen.z) * _edges
		var used: float = maxf(edges[edges.max_axis_index()], seen.z / _arm.z)
		if used > EASED_FROM:
			var kept: float = EASED_FROM + (1.0 - EASED_FROM) * tanh((used - EASED_FROM) / (1.0 - EASED_FROM))
			position -= lag * (1.0 - kept / used)


func carry(by: Transform3D, degrees: float) -> void:
	super(by, degrees)
	_aim = by * _aim


# Advances the spring within its limit, and turns the view as if the spring's end pulled the camera along on a rope.
func _follow_on_leash(moved: Vector3, input: RigInput) -> void:
	var before: Vector3 = spring.offset
	spring.advance(moved, _stiffness, input.seconds)
	if _max_lag > 0.0:
		spring.limit(moved, _max_lag, input.seconds)
	if _leash > 0.0 and not input.is_locked:
		var seen: Vector3 = ((moved + spring.offset - before) * input.tilt).rotated(Vector3.UP, -yaw * Maths.DEGREE)
		yaw += _leash * rad_to_deg(atan2(-seen.x, absf(maxf(_arm.z, SHORTEST_ROPE) - seen.z)))
