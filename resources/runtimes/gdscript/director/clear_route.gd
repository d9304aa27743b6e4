## Chooses the path of a blend that has to keep clear of the level. It tries a fixed set of smooth paths, and takes the
## shortest that touches nothing, where a stretch without sight of the pivot counts as much longer.

const BlendPath = preload("blend_path.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("../collision/obstacles.gd")

const STEPS: int = 20
const COST_OF_HIDING: float = 6.0
const COST_OF_CROWDING: float = 30.0
## The probe's sizes, as multiples of the camera's. A roomy path is looked for first, so that nothing is grazed.
const ROOMS: Array[float] = [2.5, 1.1]
## The weights near which a bulge may be furthest out.
const PEAKS: Array[float] = [0.5, 0.3, 0.7]
## Each is a share of the way to the pivot, and then shares of the blend's span upwards and sideways.
const BULGES: Array[Vector3] = [
	Vector3(0.25, 0, 0), Vector3(0.45, 0, 0), Vector3(0.65, 0, 0), Vector3(0.8, 0, 0), Vector3(0.5, 0.1, 0),
	Vector3(0.8, 0.08, 0), Vector3(-0.3, 0, 0), Vector3(-0.7, 0, 0), Vector3(0, 0.12, 0), Vector3(0, 0.3, 0),
	Vector3(0, 0.6, 0), Vector3(0, -0.1, 0), Vector3(0, 0, 0.08), Vector3(0, 0, -0.08), Vector3(0, 0, 0.2),
	Vector3(0, 0, -0.2), Vector3(0, 0, 0.4), Vector3(0, 0, -0.4), Vector3(0, 0, 0.75), Vector3(0, 0, -0.75),
]

## Before `find`, set this to the blend's ends at its start, and `last` to its ends as foreseen at its finish.
var first: BlendPath.Ends = BlendPath.Ends.new()
var last: BlendPath.Ends = BlendPath.Ends.new()

var _obstacles: Obstacles
var _radius: float
var _probe: float
var _ends: Array[BlendPath.Ends] = []  # This and the next three have an entry for each step.
var _weights: Array[float] = []
var _pivots: Array[Vector3] = []
var _places: Array[Vector3] = []
var _peak_ends: BlendPath.Ends = BlendPath.Ends.new()
var _trial: BlendPath = BlendPath.new()
var _best: BlendPath
var _cost: float


func _init() -> void:
	for _step: int in STEPS + 1:
		_ends.append(BlendPath.Ends.new())
		_weights.append(0.0)
		_pivots.append(Vector3.ZERO)
		_places.append(Vector3.ZERO)


## Whether the straight path touches nothing. `radius` is that of a sphere that holds the camera's near plane.
func is_straight_clear(obstacles: Obstacles, curve: Maths.Ease, radius: float) -> bool:
	_foresee(curve)
	var before: Vector3 = first.from
	for step: int in range(1, STEPS + 1):
		var place: Vector3 = _ends[step].from.lerp(_ends[step].to, _weights[step])
		if obstacles.sweep(before, place, radius):
			return false
		before = place
	return true


## Shapes `path` as the best. If none is clear, it shapes the plain arc and returns false.
func find(obstacles: Obstacles, curve: Maths.Ease, radius: float, path: BlendPath) -> bool:
	_obstacles = obstacles
	_radius = radius
	_best = path
	_best.shape(true, 0.0, Vector3.ZERO, Vector3.ZERO)
	_cost = INF
	_foresee(curve)
	var turn: float = Maths.yaw_of(first.to_pivot.direction_to(first.to))
	turn -= Maths.yaw_of(first.from_pivot.direction_to(first.from))
	var long_way: float = -360.0 if Maths.short_way(turn, 360.0) > 0.0 else 360.0
	for room: float in ROOMS:
		_probe = _radius * room
		# The bases are the plain arc, the straight line, and the arc that goes the long way round.
		for base: int in 3:
			_trial.shape(base != 1, long_way if base == 2 else 0.0, Vector3.ZERO, Vector3.ZERO)
			if _consider_trial() and base == 0:
				return true
			for peak: float in PEAKS:
				_consider_bulges(peak)
		if _cost < INF:
			return true
	return false


func _foresee(curve: Maths.Ease) -> void:
	for step: int in STEPS + 1:
		_ends[step].interpolate(first, last, float(step) / STEPS)
		_weights[step] = Maths.eased(float(step) / STEPS, curve)
		_pivots[step] = _ends[step].pivot_at(_weights[step])


# Tries paths that leave the trial's base furthest near one weight: in towards the pivot, out, up and to the sides.
func _consider_bulges(weight: float) -> void:
	_peak_ends.interpolate(first, last, weight)
	_trial.shape(_trial.arcs, _trial.extra_turn, Vector3.ZERO, Vector3.ZERO)
	var inwards: Vector3 = _peak_ends.pivot_at(weight) - _trial.at(_peak_ends, weight)
	var chord: Vector3 = _peak_ends.to - _peak_ends.from
	var side: Vector3 = Maths.unit(chord.cross(Vector3.UP), Vector3.RIGHT)
	var early: float = clampf(1.0 - (weight - 0.3) * 2.5, 0.0, 1.0)
	var reach: float = 3.0 * weight * (1.0 - weight) * lerpf(early, 1.0 - early, weight)
	for bulge: Vector3 in BULGES:
		var offset: Vector3 = (inwards * bulge.x + (Vector3.UP * bulge.y + side * bulge.z) * chord.length()) / reach
		_trial.shape(_trial.arcs, _trial.extra_turn, offset * early, offset * (1.0 - early))
		var _is_best: bool = _consider_trial()


# Keeps the trial path if it is the best so far. Returns whether it was kept and has the pivot in sight throughout.
func _consider_trial() -> bool:
	for step: int in STEPS + 1:
		_places[step] = _trial.at(_ends[step], _weights[step])
	var while_seen: float = _length_of_trial()
	var cost: float = while_seen
	for step: int in range(1, STEPS + 1):
		# The cameras themselves may stand nearer to a wall than the probe is wide.
		var radius: float = _radius if step <= 3 or step + 3 > STEPS else _probe
		if cost >= _cost or _obstacles.sweep(_places[step - 1], _places[step], radius):
			return false
		if _obstacles.sweep(_places[step], _places[step].lerp(_pivots[step], 0.9), 0.0):
			cost += COST_OF_HIDING * while_seen / STEPS
	if cost >= _cost:
		return false
	_best.shape(_trial.arcs, _trial.extra_turn, _trial.early, _trial.late)
	_cost = cost
	return cost == while_seen


# A stretch close to the pivot counts as longer, because the view whips round there.
func _length_of_trial() -> float:
	var nearest: float = minf(first.from.distance_to(first.from_pivot), last.to.distance_to(last.to_pivot))
	var roomy: float = maxf(0.6 * nearest, 0.000001)
	var length: float = 0.0
	for step: int in range(1, STEPS + 1):
		var crowding: float = maxf(0.0, 1.0 - _places[step].distance_to(_pivots[step]) / roomy)
		length += _places[step].distance_to(_places[step - 1]) * (1.0 + COST_OF_CROWDING * crowding * crowding)
	return length
