## One shot of a conversation. It is stated from the line between two of the party, so it goes with them as they shift.

const Figure = preload("figure.gd")
const Maths = preload("../base/maths.gd")
const Party = preload("party.gd")
const ShotSizes = preload("shot_sizes.gd")

## What it costs that a shot's subject cannot be seen. A cost of 1 is that of a plainly worse angle.
const COST_OF_HIDDEN_SUBJECT: float = 12.0
const COST_OF_HIDING_ANOTHER: float = 2.0
## This is the cost if someone who is not meant to be in the picture fills all its width.
const COST_OF_COVERING: float = 12.0
## For each size of group shot, x and y are the most of the picture's width and height that the subjects may take, and z
## is the share of each body that is shown. People must still be told apart in a conversation's wide shot.
const WIDE_FORM: Vector3 = Vector3(0.77, 0.56, 1.0)
const FULL_FORM: Vector3 = Vector3(0.85, 0.85, 1.0)
const TWO_SHOT_FORM: Vector3 = Vector3(0.8, 0.9, 0.55)
## The share of a group shot's spare height that goes above the heads.
const SLACK_ABOVE: float = 0.35

## Set this, and the next four, with `choose`.
var size: ShotSizes.Size
var is_single: bool
## Whom the shot favours, and who is at the other end of the line.
var subject: int
var partner: int = 1
## A bit for each of the party who has to be in the picture.
var featured: int
## 1 if the camera is on the subject's left of the line, and -1 if on the right.
var side: float = 1.0
## Degrees from the line, at the subject, round to the camera.
var swing: float
var elevation: float
## The tangent of half the vertical field of view.
var lens: float = 0.25
## The metres that the picture spans at the subject. A group's is only a guide.
var height: float = 1.0
## Where the subject of a single is across the picture, from the partner's side.
var x: float = 0.5
## Below 1, the camera is drawn in to this share of its distance from the subject's head.
var reach: float = 1.0

## `frame` works out this member and the next three.
var eye: Vector3
var rotation: Basis
var line_yaw: float
## The tangent of half the horizontal field of view.
var half_width: float


func choose(shot_size: ShotSizes.Size, favoured: int, other: int) -> void:
	size = shot_size
	is_single = ShotSizes.IS_SINGLE[size]
	subject = favoured
	partner = other
	featured = 1 << subject
	if size == ShotSizes.Size.TWO_SHOT:
		featured |= 1 << partner
	elif not is_single:
		featured = (1 << Party.MOST) - 1


## Puts the camera in its place.
func frame(party: Party, aspect: float) -> void:
	var figure: Figure = party.figures[subject]
	line_yaw = figure.yaw_to(party.figures[partner].crown)
	rotation = Basis.from_euler(Vector3(-elevation, line_yaw + side * swing + 180.0, 0.0) * Maths.DEGREE)
	half_width = lens * aspect
	if is_single:
		var eyes: float = ShotSizes.LEAST_HEADROOM + figure.eye_drop / height
		eyes = clampf(eyes, ShotSizes.UPPER_THIRD, ShotSizes.LOWEST_EYES)
		eye = figure.head + rotation * Vector3(side * (0.5 - x) * aspect, eyes - 0.5, 0.5 / lens) * (height * reach)
	else:
		eye = figure.head + (rotation * _place_for_group(party) + Vector3.UP * figure.eye_drop) * reach


## What it costs that the party are in each other's way, or that the eye is within `clearance` of one of them.
func cost_of_crowding(party: Party, clearance: float) -> float:
	var figures: Array[Figure] = party.figures
	var depth: float = (eye - figures[subject].crown).dot(rotation.z)
	var expected: int = featured | (1 << partner) if size == ShotSizes.Size.OVER_SHOULDER else featured
	var cost: float = 0.0
	for member: int in party.size:
		var figure: Figure = figures[member]
		if figure.gap_to(eye) < clearance:
			cost += 2.0 * COST_OF_HIDDEN_SUBJECT
		if not expected & (1 << member):
			cost += COST_OF_COVERING * _width_covered_by(figure, depth)
		if not featured & (1 << member):
			continue
		for other: int in party.size:
			if other != member and figures[other].hides(figure.head, figure.head_radius, eye):
				cost += COST_OF_HIDDEN_SUBJECT if member == subject else COST_OF_HIDING_ANOTHER
	return cost


# Returns the nearest place from which all who are featured fit, from the subject's crown and along the camera's axes.
func _place_for_group(party: Party) -> Vector3:
	var form: Vector3 = TWO_SHOT_FORM
	if size != ShotSizes.Size.TWO_SHOT:
		form = WIDE_FORM if size == ShotSizes.Size.WIDE else FULL_FORM
	var top: float = maxf(0.12, 0.45 * (1.0 - form.y))
	# These are the slopes of four planes through the eye, between which everyone must be.
	var aside: float = form.x * half_width
	var upward: float = (1.0 - 2.0 * top) * lens
	var downward: float = (2.0 * minf(top + form.y, ShotSizes.LOWEST_SHOWN) - 1.0) * lens
	var origin: Vector3 = party.figures[subject].crown
	var down: Vector3 = Vector3.DOWN * rotation * form.z
	var right: float = -INF
	var left: float = -INF
	var high: float = -INF
	var low: float = -INF
	for member: int in party.size:
		if featured & (1 << member):
			var figure: Figure = party.figures[member]
			var crown: Vector3 = (figure.crown - origin) * rotation
			var bottom: Vector3 = crown + down * figure.height
			var margin: float = figure.radius + aside * crown.z
			right = maxf(right, margin + crown.x)
			left = maxf(left, margin - crown.x)
			high = maxf(high, crown.y + upward * crown.z)
			low = maxf(low, downward * bottom.z - bottom.y)
	var back: float = maxf((right + left) / (2.0 * aside), (high + low) / (upward + downward))
	var slack: float = back * (upward + downward) - high - low
	return Vector3((right - left) / 2.0, high - upward * back + SLACK_ABOVE * slack, back)


# The share of the picture's width that a figure covers, if it is nearer than a depth.
func _width_covered_by(figure: Figure, depth: float) -> float:
	var seen: Vector3 = (figure.crown - eye) * rotation
	if seen.z > -0.01 or -seen.z > depth or seen.y < seen.z * lens:
		return 0.0
	var half: float = -seen.z * half_width
	return maxf(minf(seen.x + figure.radius, half) - maxf(seen.x - figure.radius, -half), 0.0) / (2.0 * half)
