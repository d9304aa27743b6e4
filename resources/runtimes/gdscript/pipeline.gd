# Runs a live camera's stages (body, collision, lens, aim and shake) and keeps their state, in the project's space.

const Aimer = preload("aimer.gd")
const BodyInput = preload("body_input.gd")
const BodyStage = preload("body_stage.gd")
const Collider = preload("collider.gd")
const Frame = preload("frame.gd")
const Framer = preload("framer.gd")
const Lens = preload("lens.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")
const Setup = preload("setup.gd")
const Shake = preload("shake.gd")

var may_chase := true  # Whether smooth collision may steer a body that chases, in place of drawing it along its boom.

var _body := BodyStage.new()
var _aimer := Aimer.new()
var _collider: Collider
var _colliding_as := ""  # The body's type and the collision mode that `_collider` was made for.
var _subject_yaw := 0.0
var _height := 0.0
var _height_lag := 0.0


# Advances the camera by one frame. This fills in the input's `subject_yaw`, and damps its `subject`. If `obstacles` is
# null there is no collision.
func step(input: BodyInput, facing: Vector3, obstacles: Obstacles) -> Frame:
	var setup := input.setup
	var aim_point := input.aim_point()
	_subject_yaw = Maths.yaw_of(facing, _subject_yaw)
	input.subject_yaw = _subject_yaw
	_damp_height(input)
	_body.step(input)

	var frame := Frame.new()
	var eye := setup.within_bounds(_body.position)
	if setup.collision.mode != "off" and obstacles != null:
		_tune_collider(setup)
		_collider.advance(obstacles, aim_point, eye, input.seconds)
		eye = setup.within_bounds(_collider.position)
		frame.jump = _collider.jumped
	var lens := Lens.new(input, _body, eye)
	var look := _aimer.step(input, _body, eye, lens)
	var rotation := look.rotation * Maths.turn(Vector3.BACK, lens.roll)
	if not _body.traits.neverTurns:
		lens.widen_for_group(input, eye, rotation)

	frame.time = input.time
	frame.position = eye
	frame.rotation = rotation * Shake.rotation_at(setup.shake, input.time)
	frame.fov_vertical = input.vertical(lens.fov)
	frame.fov_horizontal = Maths.widen(frame.fov_vertical, input.aspect)
	frame.near = setup.lens.near
	frame.far = setup.lens.far
	frame.focus_distance = lens.focus if lens.focus > 0.0 else look.distance
	frame.f_stop = setup.lens.fStop
	frame.target = look.target
	return frame


func _tune_collider(setup: Setup) -> void:
	var settings := setup.collision
	if _colliding_as != setup.body.type + settings.mode:
		_colliding_as = setup.body.type + settings.mode
		_collider = Collider.new(settings.mode, settings.radius, settings.grace)
	_collider.retune(settings.radius, settings.grace)
	_collider.min_distance = settings.minDistance
	_collider.chases = may_chase and _body.traits.chases


# Makes the height of the subject's feet lag behind, so that a jump does not bob the view. The lag is never more than
# the subject is tall, so a long fall stays in the picture.
func _damp_height(input: BodyInput) -> void:
	var lag: float = input.setup.body.verticalDamping if _body.placed else 0.0
	var risen := Vector3.UP * (input.subject.y - _height)
	var left := Framer.lag_behind(Vector3.UP * _height_lag, risen, lag, input.seconds)
	_height = input.subject.y
	_height_lag = Maths.within(left.y, -input.setup.subject_height, input.setup.subject_height)
	input.subject.y += _height_lag
