## The stage of a camera that decides its field of view, its roll and its focus.

const Body = preload("../bodies/body.gd")
const Frame = preload("../frame.gd")
const Maths = preload("../base/maths.gd")
const RigInput = preload("rig_input.gd")
const Setup = preload("setup.gd")

const GRAVITY: float = 9.81
## Seconds: long enough to smooth over the step in curvature at each point.
const BANK_SPAN: float = 0.5
const GROUP_SPARE: float = 1.1

## The angle along the lens's own axis.
var fov: float
var roll: float

var _focus: float  # At 0 the focus follows what the camera looks at.
var _is_vertical: bool
var _near: float
var _far: float
var _f_stop: float
var _angle: float  # The next two are the fields of view for this angle and `_aspect`.
var _vertical: float
var _horizontal: float
var _aspect: float


## `angle` takes the place of the setup's own FOV.
func retune(setup: Setup, angle: float) -> void:
	fov = angle
	roll = setup.lens_roll
	_focus = setup.lens_focus
	_is_vertical = setup.lens_fov_axis == Setup.LensFovAxis.VERTICAL
	_near = setup.lens_near
	_far = setup.lens_far
	_f_stop = setup.lens_f_stop
	_angle = NAN


## Applies the keys, the dolly zoom, and banking into the rail's bends. The aim depends on these.
func step(input: RigInput, body: Body, eye: Vector3) -> void:
	var setup: Setup = input.setup
	fov = input.fov
	roll = setup.lens_roll
	_focus = setup.lens_focus
	if setup.track != null and setup.track.has_keys:
		fov = setup.track.fov.value_at(body.key_time, fov)
		roll = setup.track.roll.value_at(body.key_time, roll)
	if setup.has_keys:
		fov = clampf(setup.fov_keys.value_at(input.time, fov), 1.0, 179.0)
		roll = setup.roll_keys.value_at(input.time, roll)
		if setup.focus_keys.has_keys:
			_focus = maxf(setup.focus_keys.value_at(input.time), 0.01)
	if setup.converses:
		fov = body.fov
	elif setup.lens_size_distance > 0.0:
		var factor: float = setup.lens_size_distance / maxf(eye.distance_to(input.aim_point), 0.000001)
		fov = clampf(Maths.widen(fov, factor), 1.0, maxf(setup.lens_widest_fov, fov))
	if setup.aim_bank != 0.0 and setup.rides_by_time and setup.aim_type == Setup.AimType.PATH:
		var bend: Vector3 = setup.track.position_at_time(input.time - BANK_SPAN) - eye
		bend += setup.track.position_at_time(input.time + BANK_SPAN) - eye
		var leftwards: float = bend.dot(body.up.cross(body.forward)) / (BANK_SPAN * BANK_SPAN)
		roll += clampf(setup.aim_bank * rad_to_deg(atan(leftwards / GRAVITY)), -80.0, 80.0)


## Puts the lens on a frame that has been aimed.
func finish(frame: Frame, aspect: float) -> void:
	if roll != 0.0:
		frame.rotation *= Basis(Vector3.BACK, deg_to_rad(roll))
	if fov != _angle or aspect != _aspect:
		_set_angle(fov, aspect)
	frame.fov_vertical = _vertical
	frame.fov_horizontal = _horizontal
	frame.near = _near
	frame.far = _far
	frame.f_stop = _f_stop
	frame.black = 0.0  # A director's frames are used again, so a take may have filled this one before.
	frame.time_scale = 1.0
	if _focus > 0.0:
		frame.focus_distance = _focus


## Widens a finished frame if necessary, to fit the whole group.
func fit_group(input: RigInput, frame: Frame) -> void:
	if not (input.setup.never_turns or input.setup.converses):
		_set_angle(maxf(fov, minf(_fov_for_group(input, frame), input.setup.lens_widest_fov)), input.aspect)
		frame.fov_vertical = _vertical
		frame.fov_horizontal = _horizontal


func _set_angle(angle: float, aspect: float) -> void:
	_angle = angle
	_aspect = aspect
	_vertical = angle if _is_vertical else Maths.widen(angle, 1.0 / aspect)
	_horizontal = Maths.widen(angle, aspect) if _is_vertical else angle


static func _fov_for_group(input: RigInput, frame: Frame) -> float:
	var half: float = 0.0
	for index: int in input.group_size + 1:
		var seen: Vector3 = (input.middle_of(index) - frame.position) * frame.rotation
		var radius: float = input.radius_of(index)
		half = maxf(half, maxf(_edge(seen.y, -seen.z, radius), _edge(seen.x, -seen.z, radius) / input.aspect))
	if input.setup.lens_fov_axis != Setup.LensFovAxis.VERTICAL:
		half *= input.aspect
	return rad_to_deg(2.0 * atan(GROUP_SPARE * half))


# The tangent of the angle from the view's axis to the far side of a member of the group.
static func _edge(aside: float, depth: float, radius: float) -> float:
	var distance: float = sqrt(aside * aside + depth * depth)
	var spread: float = asin(radius / distance) if distance > radius else PI / 2.0
	return tan(minf(atan2(absf(aside), depth) + spread, deg_to_rad(89.0)))
