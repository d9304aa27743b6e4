extends "body.gd"
## A camera that cuts between the people in a conversation. Until it is told of one, it films its subject as if someone
## stood before it.

const Conversation = preload("../shots/conversation.gd")
const Figure = preload("../shots/figure.gd")
const Obstacles = preload("../collision/obstacles.gd")
const ShotSizes = preload("../shots/shot_sizes.gd")
const ShotStyle = preload("../shots/shot_style.gd")
const Talk = preload("../shots/talk.gd")

## The metres that the near plane keeps from everything.
const MARGIN: float = 0.05

## The rig sets this before each step, and a director sets `talk`. Either may be null.
var obstacles: Obstacles
var talk: Talk
## Whether the latest step cut, and the head of the one whom it favours.
var cut: bool
var focus: Vector3

var _conversation: Conversation = Conversation.new()
var _alone: Talk = Talk.new()


func retune(input: RigInput) -> void:
	var setup: Setup = input.setup
	var style: ShotStyle = _conversation.style
	var usual: float = Maths.half_tan(setup.vertical(input.fov, input.aspect))
	style.pace = setup.body_pace
	style.closeness = setup.body_closeness
	style.stillness = setup.body_stillness
	style.lens_factor = usual / Maths.half_tan(ShotSizes.FOVS[ShotSizes.Size.MEDIUM])
	style.widest = maxf(Maths.half_tan(setup.vertical(setup.lens_widest_fov, input.aspect)), usual)
	style.looseness = 1.2 - 0.4 * setup.body_closeness
	style.aspect = input.aspect
	style.clearance = setup.lens_near * Vector3(1.0, style.widest, style.widest * input.aspect).length() + MARGIN


func step(input: RigInput) -> void:
	_conversation.step(talk if talk and talk.party.size > 1 else _talk_alone(input), obstacles, input.seconds, started)
	# A camera that has only just been given this body also cuts.
	cut = _conversation.cut or (input.started and not started)
	started = true
	focus = _conversation.focus
	rest_at(_conversation.shot.eye)
	rotation = _conversation.shot.rotation
	face(_conversation.shot.line_yaw + _conversation.shot.side * _conversation.shot.swing + 180.0)
	pitch = -_conversation.shot.elevation
	var is_vertical: bool = input.setup.lens_fov_axis == Setup.LensFovAxis.VERTICAL
	fov = 2.0 * atan(_conversation.lens * (1.0 if is_vertical else input.aspect)) / Maths.DEGREE


func _talk_alone(input: RigInput) -> Talk:
	var subject: Figure = _alone.party.figures[0]
	if talk:
		_alone.party.put(0, talk.party.figures[0])
		_alone.number = talk.number
		_alone.has_teleport = talk.has_teleport
	else:
		subject.stand(input.subject, input.subject_yaw, input.subject_height)
	_alone.party.put(1, subject)
	_alone.party.figures[1].move(Maths.heading(subject.yaw) * subject.height)
	_alone.party.figures[1].yaw += 180.0
	_alone.party.size = 2
	_alone.speaker = 0
	_alone.shot = ShotSizes.Size.MEDIUM
	return _alone
