# Chooses the path of a blend that has to keep clear of the level. It tries a fixed set of smooth paths, and takes the
# shortest that touches nothing, where a stretch without sight of the pivot counts as much longer.

const BlendEnds = preload("blend_ends.gd")
const BlendPath = preload("blend_path.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")

const STEPS := 20
const COST_OF_HIDING := 6.0
const COST_OF_CROWDING := 30.0
# Each is a share of the way to the pivot, and then shares of the blend's span upwards and sideways.
const BULGES := [
	[0.25, 0, 0], [0.45, 0, 0], [0.65, 0, 0], [0.8, 0, 0], [0.5, 0.1, 0], [0.8, 0.08, 0], [-0.3, 0, 0], [-0.7, 0, 0],
	[0, 0.12, 0], [0, 0.3, 0], [0, 0.6, 0], [0, -0.1, 0], [0, 0, 0.08], [0, 0, -0.08], [0, 0, 0.2], [0, 0, -0.2],
	[0, 0, 0.4], [0, 0, -0.4], [0, 0, 0.75], [0, 0, -0.75],
]

var _obstacles: Obstacles
var _radius: float
var _ends := []  # The blend's ends at each step, and `_weights` its weight there.
var _weights := []
var _probe := 0.0
var _best := BlendPath.new(true)
var _cost := INF


# `first` is the blend's ends at its start, and `last` is as foreseen at its finish. `radius` is that of a sphere that
# holds the camera's near plane.
func _init(obstacles: Obstacles, first: BlendEnds, last: BlendEnds, curve: String, radius: float) -> void:
	_obstacles = obstacles
	_radius = radius
	for step in range(STEPS + 1):
		_ends.append(first.towards(last, float(step) / STEPS))
		_weights.append(Maths.eased(float(step) / STEPS, curve))


# Returns the best path, or the plain arc if none is clear.
func find() -> BlendPath:
	var first: BlendEnds = _ends[0]
	var turn := Maths.yaw_of(Maths.unit(first.to - first.to_pivot))
	turn -= Maths.yaw_of(Maths.unit(first.from - first.from_pivot))
	var long_way := -360.0 if Maths.short_way(turn, 360.0) > 0.0 else 360.0
	var bases := [_best, BlendPath.new(false), BlendPath.new(true, long_way)]
	# A roomy path is looked for first, so that the camera does not graze what it passes.
	for room in [2.5, 1.1]:
		_probe = _radius * room
		for base in bases:
			if _consider(base) and base == bases[0]:
				return _best
			for weight in [0.5, 0.3, 0.7]:
				_consider_bulges(base, weight)
		if _cost < INF:
			break
	return _best


# Tries paths that leave `base` furthest near one weight: in towards the pivot, out, up and to the sides.
func _consider_bulges(base: BlendPath, weight: float) -> void:
	var ends: BlendEnds = _ends[0].towards(_ends[STEPS], weight)
	var inwards := ends.pivot_at(weight) - base.at(ends, weight)
	base.rewind()
	var span := ends.from.distance_to(ends.to)
	var side := Maths.unit((ends.to - ends.from).cross(Vector3.UP), Vector3.RIGHT)
	var early := Maths.within(1.0 - (weight - 0.3) * 2.5, 0.0, 1.0)
	var reach := 3.0 * weight * (1.0 - weight) * Maths.between(early, 1.0 - early, weight)
	for bulge in BULGES:
		var offset: Vector3 = (inwards * bulge[0] + (Vector3.UP * bulge[1] + side * bulge[2]) * span) / reach
		var path := BlendPath.new(base.arcs, base.extra_turn)
		path.early = offset * early
		path.late = offset * (1.0 - early)
		var _is_best := _consider(path)


# Keeps a path if it is the best so far. Returns whether it was kept and has the pivot in sight throughout.
func _consider(path: BlendPath) -> bool:
	var places := []
	for step in range(STEPS + 1):
		places.append(path.at(_ends[step], _weights[step]))
	path.rewind()
	var while_seen := _length_of(places)
	var cost := while_seen
	for step in range(1, STEPS + 1):
		# The cameras themselves may stand nearer to a wall than the probe is wide.
		var radius := _radius if step <= 3 or step + 3 > STEPS else _probe
		if cost >= _cost or _obstacles.blocks(places[step - 1], places[step], radius):
			return false
		if _obstacles.blocks(places[step], Maths.mix(places[step], _ends[step].pivot_at(_weights[step]), 0.9)):
			cost += COST_OF_HIDING * while_seen / STEPS
	if cost >= _cost:
		return false
	_best = path
	_cost = cost
	return cost == while_seen


# A stretch close to the pivot counts as longer, because the view whips round there.
func _length_of(places: Array) -> float:
	var leaving: float = _ends[0].from.distance_to(_ends[0].from_pivot)
	var roomy := Maths.greater(0.6 * Maths.lesser(leaving, _ends[-1].to.distance_to(_ends[-1].to_pivot)), 0.000001)
	var length := 0.0
	for step in range(1, STEPS + 1):
		var crowding := Maths.greater(0.0, 1.0 - places[step].distance_to(_ends[step].pivot_at(_weights[step])) / roomy)
		length += places[step].distance_to(places[step - 1]) * (1.0 + COST_OF_CROWDING * crowding * crowding)
	return length
