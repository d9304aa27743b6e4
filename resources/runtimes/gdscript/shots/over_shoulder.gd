## An over-the-shoulder shot is a single of the subject, swung off the line until the listener's head takes up just so
## much of the picture's side.

const Figure = preload("figure.gd")
const Maths = preload("../base/maths.gd")
const ShotSetup = preload("shot_setup.gd")

## Each layout has the inner edge of the listener's head and the middle of the subject's, as shares of the picture's
## width from the listener's side, and a cost. The textbook's comes first. The later ones show less of the listener, or
## bring two large heads closer together.
const EDGES: Array[float] = [0.32, 0.27, 0.27, 0.23, 0.23, 0.19, 0.19, 0.15, 0.11]
const MIDDLES: Array[float] = [0.65, 0.65, 0.57, 0.63, 0.52, 0.6, 0.48, 0.55, 0.48]
const COSTS: Array[float] = [0.0, 0.08, 0.2, 0.15, 0.35, 0.25, 0.5, 0.45, 0.8]
## The degrees by which a level camera is above the line between the eyes of the two.
const RISE: float = 3.0
const WIDEST_SWING: float = 50.0 * Maths.DEGREE
## Further round than this, the listener shows a profile and not a shoulder.
const SWING_FOR_UNIT_COST: float = 35.0 * Maths.DEGREE


## The metres by which the textbook's camera is behind the listener.
static func textbook_behind(listener: Figure) -> float:
	return maxf(0.85 * listener.height, 8.0 * listener.head_radius)


## Swings a shot to its best layout, and returns how far that is from the textbook's. The cost is infinite if no camera
## behind the listener gives any layout.
static func lay_out(shot: ShotSetup, subject: Figure, listener: Figure, aspect: float) -> float:
	var half_width: float = shot.lens * aspect
	var line: Vector3 = listener.crown - subject.head
	var gap: float = Vector2(line.x, line.z).length()
	var depth: float = shot.height / 2.0 / shot.lens
	# The listener's crown is `beyond - nearer * cos(swing)` deep in the picture.
	var beyond: float = depth - line.y * sin(shot.elevation * Maths.DEGREE)
	var nearer: float = gap * cos(shot.elevation * Maths.DEGREE)
	var head_radius: float = listener.head_radius
	var least: float = INF
	for layout: int in COSTS.size():
		var cost: float = COSTS[layout]
		if cost >= least - Maths.TIE:
			continue
		# The cheek is at the layout's edge when gap * sin(swing) - edge * nearer * cos(swing) = needed.
		var edge: float = (2.0 * EDGES[layout] - 1.0) * half_width
		var needed: float = (2.0 * MIDDLES[layout] - 1.0) * half_width * depth + head_radius - edge * beyond
		var most: float = sqrt(gap * gap + edge * edge * nearer * nearer)
		if absf(needed) >= most:
			continue
		var swing: float = maxf(asin(needed / most) + atan2(edge * nearer, gap), 0.0)
		var listener_depth: float = beyond - nearer * cos(swing)
		if listener_depth <= 0.0 or swing >= WIDEST_SWING:
			continue
		var cropped: float = maxf(1.0 - EDGES[layout] * listener_depth * half_width / head_radius, 0.0)
		cost += cropped + pow(swing / SWING_FOR_UNIT_COST, 2.0)
		if cost < least - Maths.TIE:
			least = cost
			shot.swing = swing / Maths.DEGREE
			shot.x = MIDDLES[layout]
	return least
