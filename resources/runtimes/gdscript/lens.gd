# The stage of a camera that decides its field of view, its roll and its focus in one frame.

const BodyInput = preload("body_input.gd")
const BodyStage = preload("body_stage.gd")
const Maths = preload("maths.gd")

const GRAVITY := 9.81
const BANK_SPAN := 0.5  # Seconds: long enough to smooth over the step in curvature at each point.
const GROUP_SPARE := 1.1

var fov: float  # Along the lens's own axis.
var roll: float
var focus: float  # At 0 it follows what the camera looks at.


# Applies the keys, the dolly zoom, and banking into the rail's bends.
func _init(input: BodyInput, body: BodyStage, eye: Vector3) -> void:
	var lens := input.setup.lens
	var track := input.setup.track
	var curves := input.setup.curves
	fov = lens.fov if track == null else track.fov.value_at(body.key_time, lens.fov)
	roll = lens.roll if track == null else track.roll.value_at(body.key_time, lens.roll)
	if curves.fov.has_keys():
		fov = Maths.within(curves.fov.value_at(input.time), 1.0, 179.0)
	roll = curves.roll.value_at(input.time, roll)
	focus = Maths.greater(curves.focus.value_at(input.time), 0.01) if curves.focus.has_keys() else lens.focus
	if lens.sizeDistance > 0.0:
		var factor: float = lens.sizeDistance / Maths.greater(eye.distance_to(input.aim_point()), 0.000001)
		fov = Maths.within(Maths.widen(fov, factor), 1.0, Maths.greater(lens.widestFov, fov))
	if body.traits.ridesByTime and input.setup.aim.type == "path" and input.setup.aim.bank != 0.0:
		var bend := Vector3.ZERO
		for offset in [-BANK_SPAN, BANK_SPAN]:
			bend += track.position_at(track.place_at_time(input.time + offset)) - eye
		var leftwards := bend.dot(body.up.cross(body.forward)) / (BANK_SPAN * BANK_SPAN)
		roll += Maths.within(input.setup.aim.bank * atan(leftwards / GRAVITY) / Maths.DEGREE, -80.0, 80.0)


# Widens `fov` if necessary to fit the whole group.
func widen_for_group(input: BodyInput, eye: Vector3, rotation: Basis) -> void:
	var half := 0.0
	var radius := input.setup.subject_height / 2.0
	for middle in input.middles():
		var seen: Vector3 = rotation.transposed() * (middle - eye)
		half = Maths.greater(half, _edge(seen.y, -seen.z, radius))
		half = Maths.greater(half, _edge(seen.x, -seen.z, radius) / input.aspect)
	if input.setup.lens.fovAxis != "vertical":
		half *= input.aspect
	fov = Maths.greater(fov, Maths.lesser(2.0 * atan(GROUP_SPARE * half) / Maths.DEGREE, input.setup.lens.widestFov))


# The tangent of the angle from the view's axis to the far side of a member of the group.
static func _edge(aside: float, depth: float, radius: float) -> float:
	var distance := Vector2(aside, depth).length()
	var spread: float = asin(radius / distance) if distance > radius else PI / 2.0
	return tan(Maths.lesser(atan2(abs(aside), depth) + spread, 89.0 * Maths.DEGREE))
