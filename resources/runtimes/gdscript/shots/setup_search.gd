## Finds where to put a conversation's camera for one shot. It tries the likely places in order, and asks the world only
## about those that could beat the best so far. A cost of 1 is that of a plainly worse angle.

const Figure = preload("figure.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("../collision/obstacles.gd")
const OverShoulder = preload("over_shoulder.gd")
const Party = preload("party.gd")
const ShotSetup = preload("shot_setup.gd")
const ShotSizes = preload("shot_sizes.gd")
const ShotStyle = preload("shot_style.gd")
const Size = ShotSizes.Size

## With the two sweeps that the camera makes in every frame, a frame never has over 64.
const MOST_SWEEPS: int = 62
const SWEEPS_KEPT_FOR_FALLBACK: int = 12
const MOST_SWEEPS_IN_TRY: int = 9
## For each size, the two that are tried next.
const SECOND_CHOICES: Array[Size] = [
	Size.FULL, Size.TWO_SHOT, Size.OVER_SHOULDER, Size.MEDIUM, Size.OVER_SHOULDER, Size.MEDIUM
]
const THIRD_CHOICES: Array[Size] = [
	Size.MEDIUM, Size.MEDIUM, Size.CLOSE_UP, Size.OVER_SHOULDER, Size.MEDIUM, Size.CLOSE_UP
]
## The degrees from the line that are tried. The first is the textbook's.
const MEDIUM_SWINGS: Array[float] = [32.0, 48.0, 14.0, 68.0, 92.0, 125.0]
const CLOSE_UP_SWINGS: Array[float] = [26.0, 48.0, 14.0, 68.0, 92.0, 125.0]
const GROUP_SWINGS: Array[float] = [78.0, 58.0, 104.0, 38.0, 128.0, 22.0]
const SWING_FOR_UNIT_COST: float = 50.0
## A child is seen from a little above, and a giant from a little below.
const SHARE_OF_SLOPE: float = 0.3
## Beyond this many degrees, one of the two is no match for the other's shoulder.
const STEEPEST_OVER_SHOULDER: float = 20.0
const DUCKING_DEGREES: float = 14.0
## A camera that comes nearer uses this share of the room that it has.
const SPARE: float = 0.88
## In choosing a side, a clear view in one direction is worth 1.
const WORTH_OF_FACING: float = 0.4
const WORTH_OF_STAYING: float = 0.3
const COST_OF_DUCKING: float = 0.3
## For each doubling of the lens's width.
const COST_OF_OPENING: float = 0.7
## For each halving of the picture.
const COST_OF_CRAMPING: float = 5.0
const COST_OF_CROSSING: float = 100.0
## The degrees by which the face is turned away past its profile.
const TURN_FOR_UNIT_COST: float = 40.0
const COST_OF_JUMP: float = 5.0
const LEAST_CHANGE_OF_ANGLE: float = 33.0 * Maths.DEGREE
const LEAST_CHANGE_OF_SIZE: float = 1.35
const COST_OF_HIDDEN_CHEST: float = 1.0
const COST_OF_HIDDEN_HEAD: float = 2.5
## This is the cost if something is right at the lens.
const COST_OF_LOOMING: float = 2.5

## What `find` has found. The caller may exchange it for another.
var best: ShotSetup = ShotSetup.new()

var _style: ShotStyle
var _party: Party
var _obstacles: Obstacles
var _outgoing: ShotSetup
var _tried: ShotSetup = ShotSetup.new()
var _subject: Figure
var _partner: Figure
var _head: Vector3  # The subject's.
var _facing: Vector3
var _cameras_side: Vector3  # The way from the line to the side that the camera must be on.
var _slope: float  # The degrees by which the subject looks up to meet the partner's eyes.
var _to_beat: float  # A setup must cost less than this to be the best.
var _least_cost: float
var _rise: float  # The upward part of the normal that the latest sweep met, or 0.
var _sweeps: int
var _sweeps_allowed: int


func _init(style: ShotStyle) -> void:
	_style = style


## Starts a search for a shot of one of the party. `obstacles` may be null. `outgoing` is the picture that is cut from,
## or null.
func begin(party: Party, subject: int, partner: int, obstacles: Obstacles, outgoing: ShotSetup) -> void:
	_party = party
	_obstacles = obstacles
	_outgoing = outgoing
	_tried.choose(Size.WIDE, subject, partner)
	best.choose(Size.WIDE, subject, partner)
	_subject = party.figures[subject]
	_partner = party.figures[partner]
	_head = _subject.head
	_facing = Maths.heading(_subject.yaw)
	_slope = Maths.pitch_of(_partner.head - _head)
	_to_beat = INF
	_least_cost = INF
	_rise = 0.0
	_sweeps = 0


## Returns the side of the line that has more room. Where there is little to choose, that is the side that the two face,
## or else the one that the picture was taken from before.
func roomier_side(eye_before: Vector3) -> float:
	var line: float = _subject.yaw_to(_partner.crown)
	var left: Vector3 = Maths.heading(line + 90.0)
	var far: float = _subject.height + _partner.height
	var other: Vector3 = _partner.head
	var lead: float = WORTH_OF_FACING * (_facing + Maths.heading(_partner.yaw)).dot(left)
	if eye_before.is_finite():
		lead += WORTH_OF_STAYING * clampf((eye_before - _head).dot(left), -1.0, 1.0)
	for side: int in range(1, -2, -2):
		for swing: int in range(30, 81, 50):
			lead += side * _room(_head, _head + Maths.heading(line + side * swing) * far, 0.0)
			lead += side * _room(other, other - Maths.heading(line - side * swing) * far, 0.0)
	return -1.0 if lead < -Maths.TIE else 1.0


## Leaves in `best` the best way of taking a shot from a side. If that size has no good place, the result has another.
## One that the game has asked for is given up less readily. Returns whether the result shows its subject from the right
## side, and from outside everything.
func find(size: Size, side: float, was_asked: bool) -> bool:
	var cost_of_fallback: float = 4.0 if was_asked else 1.0
	_tried.side = side
	_cameras_side = Maths.heading(_subject.yaw_to(_partner.crown) + 90.0) * side
	_sweeps_allowed = MOST_SWEEPS - 2 * SWEEPS_KEPT_FOR_FALLBACK
	_try_size(size, 0.0)
	_try_size(SECOND_CHOICES[size], cost_of_fallback)
	_try_size(THIRD_CHOICES[size], 2.0 * cost_of_fallback)
	return _least_cost < ShotSetup.COST_OF_HIDDEN_SUBJECT


func _try_size(size: Size, cost: float) -> void:
	if cost < _to_beat:
		_tried.choose(size, _tried.subject, _tried.partner)
		_tried.height = ShotSizes.picture_height(_subject, size) * _style.looseness
		if size != Size.OVER_SHOULDER:
			_try_all_round(size, cost)
		elif absf(_slope) < STEEPEST_OVER_SHOULDER:
			var behind: float = OverShoulder.textbook_behind(_partner) / _style.lens_factor
			var lens: float = _tried.height / 2.0 / (_head.distance_to(_partner.head) + behind)
			_attempt(_slope + OverShoulder.RISE, minf(lens, _style.widest), cost)
	_sweeps_allowed += SWEEPS_KEPT_FOR_FALLBACK


func _try_all_round(size: Size, cost: float) -> void:
	var swings: Array[float] = GROUP_SWINGS
	var elevation: float = 7.0
	if _tried.is_single:
		swings = MEDIUM_SWINGS if size == Size.MEDIUM else CLOSE_UP_SWINGS
		elevation = 4.0 + clampf(SHARE_OF_SLOPE * _slope, -12.0, 10.0)
	var lens: float = minf(Maths.half_tan(ShotSizes.FOVS[size]) * _style.lens_factor, _style.widest)
	_tried.x = 0.5 + ShotSizes.LOOKING_ROOM
	for swing: float in swings:
		_tried.swing = swing
		_attempt(elevation, lens, cost + pow((swing - swings[0]) / SWING_FOR_UNIT_COST, 2.0))


# The camera ducks a ceiling, and climbs a slope. Where a wall is in the way, it comes nearer with a wider lens. Failing
# that, it is only drawn in.
func _attempt(elevation: float, lens: float, cost: float) -> void:
	if not cost < _to_beat or _sweeps + MOST_SWEEPS_IN_TRY > _sweeps_allowed:
		return
	var shot: ShotSetup = _tried
	var is_over_shoulder: bool = shot.size == Size.OVER_SHOULDER
	shot.elevation = elevation
	shot.lens = lens
	shot.reach = 1.0
	var layout_cost: float = _lay_out() if is_over_shoulder else 0.0
	if not cost + layout_cost < _to_beat:
		return
	var room: float = _frame_and_find_room()
	if absf(_rise) > 0.7 and not is_over_shoulder:
		cost += COST_OF_DUCKING
		shot.elevation += DUCKING_DEGREES * signf(_rise)
		room = _frame_and_find_room()
	if room < 1.0 and lens < _style.widest:
		shot.lens = minf(lens / maxf(SPARE * room, 0.01), _style.widest)
		cost += COST_OF_OPENING * log(shot.lens / lens) / Maths.LOG_2
		layout_cost = _lay_out() if is_over_shoulder else 0.0
		if cost + layout_cost >= _to_beat:
			return
		room = _frame_and_find_room()
	if room < 1.0:
		shot.reach = maxf(0.97 * room, 0.01)
		shot.eye = _head.lerp(shot.eye, shot.reach)
		cost += (0.5 if shot.is_single else 2.0) - COST_OF_CRAMPING * log(shot.reach) / Maths.LOG_2
	cost += layout_cost
	if cost < _to_beat:
		cost += _cost_of_angle()
	if cost < _to_beat:
		cost += shot.cost_of_crowding(_party, _style.clearance)
	if cost < _to_beat and _obstacles:
		cost += _cost_of_clutter()
	if cost < _to_beat:
		_least_cost = cost
		_to_beat = cost - Maths.TIE
		_keep()


func _lay_out() -> float:
	return OverShoulder.lay_out(_tried, _subject, _partner, _style.aspect) / 2.0


func _frame_and_find_room() -> float:
	_tried.frame(_party, _style.aspect)
	return _room(_head, _tried.eye, _style.clearance)


# The share of a way along which a sphere is free to move.
func _room(from: Vector3, to: Vector3, radius: float) -> float:
	if not _obstacles:
		return 1.0
	_sweeps += 1
	if _obstacles.sweep(from, to, radius):
		_rise = _obstacles.normal.y
		return minf(_obstacles.distance / from.distance_to(to), 1.0)
	_rise = 0.0
	return 1.0


# What it costs that the camera is over the line, sees little of the subject's face, or makes a jump cut.
func _cost_of_angle() -> float:
	var to_eye: Vector3 = _tried.eye - _head
	var turned: float = _facing.angle_to(Vector3(to_eye.x, 0.0, to_eye.z)) / Maths.DEGREE
	var profile: float = 75.0 if _tried.is_single else 95.0
	var cost: float = pow(clampf((turned - profile) / TURN_FOR_UNIT_COST, 0.0, 2.5), 2.0)
	if to_eye.dot(_cameras_side) <= 0.0:
		cost += COST_OF_CROSSING
	if _outgoing:
		var to_outgoing: Vector3 = _outgoing.eye - _head
		var growth: float = to_outgoing.length() * _outgoing.lens / (to_eye.length() * _tried.lens)
		var is_same_size: bool = growth < LEAST_CHANGE_OF_SIZE and growth > 1.0 / LEAST_CHANGE_OF_SIZE
		if is_same_size and to_eye.angle_to(to_outgoing) < LEAST_CHANGE_OF_ANGLE:
			cost += COST_OF_JUMP
	return cost


# What it costs that the level hides the subject's chest or the others' heads, looms at the picture's sides, or is seen
# from within.
func _cost_of_clutter() -> float:
	var eye: Vector3 = _tried.eye
	if _obstacles.encloses(eye, Obstacles.THICKEST_BLOCK):
		return 2.0 * ShotSetup.COST_OF_HIDDEN_SUBJECT
	var chest: Vector3 = _head + Vector3.DOWN * minf(0.4 * _tried.height, 0.35 * _subject.height)
	var cost: float = COST_OF_HIDDEN_CHEST if _room(eye, chest, 0.0) < 0.9 else 0.0
	var others: int = _tried.featured & ~(1 << _tried.subject)
	for member: int in _party.size:
		if others & (1 << member) and _room(eye, _party.figures[member].head, 0.0) < 1.0:
			cost += COST_OF_HIDDEN_HEAD
	var axes: Basis = _tried.rotation
	var depth: float = (eye - _head).dot(axes.z)
	var ahead: Vector3 = eye - axes.z * depth
	var aside: Vector3 = axes.x * (0.7 * _tried.half_width * depth)
	var looming: float = maxf(0.8 - _room(eye, ahead - aside, 0.0), 0.0)
	looming += maxf(0.8 - _room(eye, ahead + aside, 0.0), 0.0)
	return cost + COST_OF_LOOMING * looming / 0.8


func _keep() -> void:
	best.choose(_tried.size, _tried.subject, _tried.partner)
	best.side = _tried.side
	best.swing = _tried.swing
	best.elevation = _tried.elevation
	best.lens = _tried.lens
	best.height = _tried.height
	best.x = _tried.x
	best.reach = _tried.reach
