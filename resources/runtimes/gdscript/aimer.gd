# The stage of a camera that decides which way it looks.

const Aim = preload("aim.gd")
const AimTrack = preload("aim_track.gd")
const BodyInput = preload("body_input.gd")
const BodyStage = preload("body_stage.gd")
const Framer = preload("framer.gd")
const Lens = preload("lens.gd")
const Look = preload("look.gd")
const Maths = preload("maths.gd")

const SMOOTHING := 0.3  # Seconds over which the subject's velocity is smoothed.

var _track := AimTrack.new()
var _rotation  # The camera's own rotation before keys, roll and shake, or null before the first step.
var _to_target  # Null until the camera has aimed at something.
var _watched  # The aim target before look-ahead, or null.
var _trailing := Vector3.ZERO  # The aim target delayed by SMOOTHING, as an offset from `_watched`.


# `eye` is the camera's position after collision.
func step(input: BodyInput, body: BodyStage, eye: Vector3, lens: Lens) -> Look:
	var aim := input.setup.aim
	_rotation = _own_aim(input, body, eye) if body.traits.ownsAim else _aimed(input, body, eye, lens)
	var look := Look.new()
	look.rotation = _with_keys(_rotation, input)
	if aim.type == "point" or aim.type == "subject" or input.setup.subject != "":
		look.target = aim.target if aim.type == "point" else input.aim_point()
		look.distance = eye.distance_to(look.target)
	if aim.targets.size() == 0:
		return look
	var along_path := Aim.look_along(body.forward, body.up, body.yaw)
	if body.traits.aimsItself:
		along_path = Maths.rotation_of(body.yaw, body.pitch)
	_track.eye = eye
	_track.up = body.up
	_track.along_path = _with_keys(along_path, input)
	_track.framer = _framer(input, body, lens)
	return _track.step(look, input)


func _aimed(input: BodyInput, body: BodyStage, eye: Vector3, lens: Lens) -> Basis:
	var aim := input.setup.aim
	var track := input.setup.track
	var forward := body.forward
	if aim.type == "subject" or aim.type == "point":
		var before: Vector3 = body.forward if _to_target == null else _to_target
		var gap: Vector3 = (_subject_target(input) if aim.type == "subject" else aim.target) - eye
		var framer := _framer(input, body, lens)
		_to_target = gap.normalized() if gap.length() > Maths.grain(eye) else before
		if _rotation == null:
			forward = framer.on_place(_to_target)
		else:
			forward = framer.advance(-_rotation.z, before, _to_target, input.seconds)
	elif body.traits.aimsItself:
		return Maths.rotation_of(body.yaw, body.pitch)
	elif aim.type == "keys" and track != null:
		return Maths.rotation_of(track.yaw.value_at(body.key_time), track.pitch.value_at(body.key_time))
	elif body.traits.ridesByTime and aim.lookAhead > 0.0:
		var ahead := track.position_at(track.place_at_time(input.time + aim.lookAhead)) - body.position
		if track.has_turns():
			forward = track.mean_direction_ahead(input.time, aim.lookAhead)
		elif ahead.length() > Maths.greater(0.0001, 4.0 * Maths.grain(eye)):
			forward = ahead.normalized()
	if _rotation == null:
		return Aim.look_along(forward, body.up, body.yaw)
	return Aim.keep_looking(_rotation, forward, body.up, input.seconds)


# Returns the aim target: the subject's aim point or the centre of its group, moved ahead along the target's horizontal
# velocity by the look-ahead time.
func _subject_target(input: BodyInput) -> Vector3:
	var watched := input.watched_point()
	if _watched != null:
		_trailing = Framer.lag_behind(_trailing, watched - _watched, SMOOTHING, input.seconds)
	_watched = watched
	return watched - Maths.across(_trailing, Vector3.UP) * (input.setup.aim.lookAhead / SMOOTHING)


# The rotation of a body that owns its aim. If collision or bounds have moved a camera that may turn, it turns by as
# much as keeps the subject at the same place in the picture.
static func _own_aim(input: BodyInput, body: BodyStage, eye: Vector3) -> Basis:
	if body.traits.neverTurns:
		return Maths.rotation_of(body.yaw, body.pitch)
	var meant := Maths.unit(input.aim_point() - body.position, body.forward)
	var actual := Maths.unit(input.aim_point() - eye, meant)
	var yaw := body.yaw + Maths.yaw_of(actual, body.yaw) - Maths.yaw_of(meant, body.yaw)
	return Maths.rotation_of(yaw, body.pitch + Maths.pitch_of(actual) - Maths.pitch_of(meant))


static func _framer(input: BodyInput, body: BodyStage, lens: Lens) -> Framer:
	var framing := input.setup.aim
	if input.setup.has_keys:
		framing = framing.duplicate()
		for key in ["screenX", "screenY"]:
			framing[key] = input.setup.curves[key].value_at(input.time, framing[key])
	return Framer.new(framing, input.vertical(lens.fov), input.aspect, lens.roll, body.up)


# Puts the camera's yaw and pitch keys in place of a rotation's own.
static func _with_keys(rotation: Basis, input: BodyInput) -> Basis:
	var curves := input.setup.curves
	if not curves.yaw.has_keys() and not curves.pitch.has_keys():
		return rotation
	var own := Maths.angles_of(rotation)
	var yaw: float = curves.yaw.value_at(input.time, own.yaw)
	return Maths.rotation_of(yaw, curves.pitch.value_at(input.time, own.pitch), own.roll)
