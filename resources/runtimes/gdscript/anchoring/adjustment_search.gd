## Finds how to adjust one stretch, from a few of its moments. A cost of 1 is that of a plainly worse angle.

const Adjustment = preload("adjustment.gd")
const Figure = preload("../shots/figure.gd")
const Growth = preload("growth.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Sightline = preload("sightline.gd")
const Stretch = preload("stretch.gd")

const MOST_MOMENTS: int = 3
## The degrees from the line that a camera may be swung to.
const BEARINGS: Array[float] = [50.0, 90.0, 130.0, 20.0, 160.0]
const SWING_FOR_UNIT_COST: float = 60.0
const COST_OF_SWINGING: float = 0.2
const COST_OF_CHANGING_SIDES: float = 0.6
const COST_OF_CROSSING: float = 100.0
const COST_OF_TOUCHING: float = 12.0
const COST_OF_HIDING: float = 6.0
## A level of one-sided faces has hollows that a sweep can enter without meeting anything.
const COST_OF_BEING_WITHIN: float = 24.0
## A camera that is drawn in nearer to the subject's head than this share of its eye height has no picture.
const NEAREST_TO_HEAD: float = 0.3

## What `find` has found.
var best: Adjustment = Adjustment.new()

var _stretch: Stretch
var _growth: Growth
var _obstacles: Obstacles
var _moments: Array[Sightline] = [Sightline.new(), Sightline.new(), Sightline.new()]
var _count: int
var _partner: Figure = Figure.new()
var _to_beat: float  # An adjustment must cost less than this to be the best.


## `obstacles` may be null.
func begin(stretch: Stretch, growth: Growth, obstacles: Obstacles) -> void:
	_stretch = stretch
	_growth = growth
	_obstacles = obstacles
	_count = 0
	_to_beat = INF


## Returns the sightline to fill in before the next `add`.
func next_moment() -> Sightline:
	return _moments[_count]


## Adds a moment to judge by, unless it is much like the last.
func add() -> void:
	if _count == 0 or _differ(_moments[_count], _moments[_count - 1]):
		_count += 1


## Whether the camera or the subject moves.
func moves() -> bool:
	return _count > 1


## `mirrored` is the side that the sequence is on. Only a subject who is alone has no line to forbid the other.
func find(mirrored: bool) -> void:
	_attempt(mirrored, 0.0, 0.0)
	if _stretch.partner == "":
		_attempt(not mirrored, 0.0, COST_OF_CHANGING_SIDES)
	var middle: Sightline = _moments[_count >> 1]
	var bearing: float = middle.bearing_of(middle.offset_for(mirrored, 0.0))
	for wanted: float in BEARINGS:
		var swing: float = (-wanted if bearing < 0.0 else wanted) - bearing
		_attempt(mirrored, swing, COST_OF_SWINGING + absf(swing) / SWING_FOR_UNIT_COST)


static func _differ(a: Sightline, b: Sightline) -> bool:
	var moved: Vector3 = a.head - b.head
	return moved.length() + (moved + a.offset - b.offset).length() > a.clearance / 4.0


func _attempt(mirrored: bool, swing: float, cost: float) -> void:
	if cost >= _to_beat:
		return
	var reach: float = 1.0
	var cost_of_reach: float = 0.0
	for index: int in _count:
		var sight: Sightline = _moments[index]
		reach = minf(reach, sight.room_on(sight.offset_for(mirrored, swing), _obstacles))
		cost_of_reach = _moments[0].cost_of_reach(reach)
		if cost + cost_of_reach >= _to_beat:
			return
	# The designer's own picture, and its mirror image, are never blamed for where the actors are.
	var is_designed: bool = swing == 0.0 and reach == 1.0 and _growth.is_none()
	var worst: float = 0.0
	for index: int in _count:
		var sight: Sightline = _moments[index]
		var way: Vector3 = sight.offset_for(mirrored, swing) * reach
		var here: float = 0.0 if is_designed else _cost_of_actors(sight, way, mirrored, reach)
		if _obstacles and _obstacles.encloses(sight.head + way, Obstacles.THICKEST_BLOCK):
			here += COST_OF_BEING_WITHIN
		worst = maxf(worst, here)
		if cost + cost_of_reach + worst >= _to_beat:
			return
	_to_beat = cost + cost_of_reach + worst - Maths.TIE
	best.mirrored = mirrored
	best.swing = swing
	best.reach = reach


# What it costs that the camera is swung over the line, is in an actor, or has the partner in the way.
func _cost_of_actors(sight: Sightline, way: Vector3, mirrored: bool, reach: float) -> float:
	var eye_height: float = _stretch.eye_height * _growth.subject
	var cost: float = COST_OF_TOUCHING if reach < 1.0 and way.length() < NEAREST_TO_HEAD * eye_height else 0.0
	if _stretch.partner == "":
		return cost
	if sight.bearing_of(way) * sight.bearing_of(sight.offset_for(mirrored, 0.0)) < 0.0:
		cost += COST_OF_CROSSING
	_partner.stand(sight.partner_feet, 0.0, _stretch.partner_height * _growth.partner)
	if _partner.gap_to(sight.head + way) < sight.clearance:
		cost += COST_OF_TOUCHING
	if _partner.hides(sight.head, Figure.USUAL_HEAD * eye_height, sight.head + way):
		cost += COST_OF_HIDING
	return cost
