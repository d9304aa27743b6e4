## The playing of a take at a place. It fits each stretch to the world as the stretch starts, with at most 64 sweeps,
## and leaves one that has room exactly as it was baked. All of it is in the project's space.

const Adjustment = preload("adjustment.gd")
const AdjustmentSearch = preload("adjustment_search.gd")
const Cast = preload("../camera/cast.gd")
const Frame = preload("../frame.gd")
const Growth = preload("growth.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Sightline = preload("sightline.gd")
const Space = preload("../base/space.gd")
const Stretch = preload("stretch.gd")
const Take = preload("../take.gd")

## The side of the line is chosen from at most so many moments of the whole take.
const MOST_JUDGED: int = 8
## A stretch that moves is checked at so many steps, once it has been fitted.
const FINER_STEPS: int = 12

var _take: Take
var _space: Space
var _cast: Cast
var _position: Vector3  # This and `_yaw` are the place.
var _yaw: float
var _stretch: Stretch  # The one that has been fitted, or null.
var _mirrored: bool  # The side that the sequence is on.
var _eye: Vector3
var _growth: Growth = Growth.new()
var _search: AdjustmentSearch = AdjustmentSearch.new()
var _adjustment: Adjustment = _search.best
var _sight: Sightline = Sightline.new()
var _judged: Array[Sightline] = []
var _sample: Frame = Frame.new()


## `space` is the take's, and `cast` has the heights that the game has given.
func _init(take: Take, space: Space, cast: Cast) -> void:
	_take = take
	_space = space
	_cast = cast
	for _moment: int in MOST_JUDGED:
		_judged.append(Sightline.new())


## Starts again, with the take's anchor at a place.
func restart(position: Vector3, forward: Vector3) -> void:
	_position = position
	_yaw = Maths.yaw_of(forward.normalized(), _take.anchor_yaw)
	_stretch = null


## What takes the take's anchor to the place.
func carry() -> Transform3D:
	var turn: Basis = Basis(Vector3.UP, (_yaw - _take.anchor_yaw) * Maths.DEGREE)
	return Transform3D(turn, _position - turn * _take.anchor_position)


## Takes a baked frame to the place. `obstacles` may be null, and `continues` is whether the picture before was this
## take's too.
func step(frame: Frame, obstacles: Obstacles, continues: bool) -> void:
	var by: Transform3D = carry()
	var stretch: Stretch = _take.stretch_at(frame.time)
	# A newer export has new stretches. One that it has not changed keeps its fit.
	var starts: bool = stretch != _stretch and stretch != null and (_stretch == null or stretch.data != _stretch.data)
	if starts:
		if _stretch == null:
			_mirrored = obstacles != null and _has_more_room_mirrored(by, obstacles)
		_fit(stretch, by, obstacles)
	_stretch = stretch
	if stretch:
		_sight.see(frame, stretch, by, _growth)
	frame.position = _position + by.basis * (frame.position - _take.anchor_position)
	frame.rotation = by.basis * frame.rotation
	if not stretch:
		return
	if not (_adjustment.is_none() and _growth.is_none()):
		_sight.adjust(frame, _adjustment)
	if obstacles:
		frame.position = _kept_out(obstacles, frame.position, starts or not continues or frame.jump)
	_eye = frame.position
	# A blend keeps the subject's head in view.
	frame.has_target = true
	frame.target = _sight.head


func _measure_cast(stretch: Stretch) -> void:
	_growth.subject = _cast.growth_of(stretch.subject)
	_growth.partner = _cast.growth_of(stretch.partner)


# Fills in the sightline at a share of a stretch's length.
func _see(sight: Sightline, stretch: Stretch, share: float, by: Transform3D) -> void:
	_take.read_eye(stretch.start + share * (stretch.end - stretch.start), _sample)
	if _space.differs:
		_sample.position = _space.to_project(_sample.position)
		_sample.near /= _space.unit
	sight.see(_sample, stretch, by, _growth)


# The other side is asked about only for as long as it could still win.
func _has_more_room_mirrored(by: Transform3D, obstacles: Obstacles) -> bool:
	var count: int = _take.stretches.size()
	var judged: int = mini(count, MOST_JUDGED)
	var moments: int = mini(floori(float(MOST_JUDGED) / judged), AdjustmentSearch.MOST_MOMENTS)
	for index: int in judged:
		var stretch: Stretch = _take.stretches[floori(float(index * count) / judged)]
		_measure_cast(stretch)
		for moment: int in moments:
			_see(_judged[index * moments + moment], stretch, (moment + 0.5) / moments, by)
	var own_cost: float = _cost_of_side(false, judged * moments, obstacles, INF) - Maths.TIE
	return _cost_of_side(true, judged * moments, obstacles, own_cost) < own_cost


# Adds up what it costs to draw the camera in at the moments that are judged, and stops once that is `enough`.
func _cost_of_side(mirrored: bool, count: int, obstacles: Obstacles, enough: float) -> float:
	var total: float = 0.0
	var cost: float = 0.0
	for index: int in count:
		if total >= enough:
			break
		var sight: Sightline = _judged[index]
		if index == 0 or not _are_same(sight, _judged[index - 1]):
			cost = sight.cost_of_reach(sight.room_on(sight.offset_for(mirrored, 0.0), obstacles))
		total += cost
	return total


# The moments of a still shot are all the same.
static func _are_same(a: Sightline, b: Sightline) -> bool:
	var has_same_lens: bool = a.clearance == b.clearance and a.most_opening == b.most_opening
	return a.offset == b.offset and a.head == b.head and a.line_yaw == b.line_yaw and has_same_lens


func _fit(stretch: Stretch, by: Transform3D, obstacles: Obstacles) -> void:
	_measure_cast(stretch)
	_search.begin(stretch, _growth, obstacles)
	for half: int in 3:
		_see(_search.next_moment(), stretch, half / 2.0, by)
		_search.add()
	_search.find(_mirrored)
	if stretch.partner == "":
		_mirrored = _adjustment.mirrored
	if not _search.moves() or not obstacles:
		return
	for part: int in range(1, FINER_STEPS):
		_see(_sight, stretch, float(part) / FINER_STEPS, by)
		var room: float = _sight.room_on(_sight.offset_for(_adjustment.mirrored, _adjustment.swing), obstacles)
		# Something that passes close by the subject is let pass, since no picture is left in front of it.
		if room * _sight.offset.length() > 0.5 * stretch.eye_height * _growth.subject:
			_adjustment.reach = minf(_adjustment.reach, room)


# The eye starts in sight of the subject, and then slides along whatever the fit has missed or has moved since.
func _kept_out(obstacles: Obstacles, wanted: Vector3, is_afresh: bool) -> Vector3:
	var radius: float = 0.9 * _sight.clearance
	if is_afresh:
		return obstacles.travel(_sight.head, wanted - _sight.head, radius)
	return wanted if _eye.distance_to(wanted) < 0.000001 else obstacles.slide(_eye, wanted, radius)
