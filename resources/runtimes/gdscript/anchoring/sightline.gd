## One moment of a stretch, carried to its place and scaled to its actors, and seen from the subject's head.

const Adjustment = preload("adjustment.gd")
const Frame = preload("../frame.gd")
const Growth = preload("growth.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Stretch = preload("stretch.gd")

## How far a lens opens to keep the subject's size as the camera is drawn in: the tangent of half of 70 vertical
## degrees.
const WIDEST_DRAWN_IN: float = tan(35.0 * Maths.DEGREE)
## The near plane of an adjusted frame comes in to this share, so that a wall may be brushed between samples.
const NEAR_SHARE: float = 0.6
## The metres that a camera which is drawn in keeps in hand.
const MARGIN: float = 0.03
## A cost of 1 is that of a plainly worse angle.
const COST_OF_HALVING: float = 0.7
## For each halving of the distance that the lens cannot make up for.
const COST_OF_CROPPING: float = 2.0

var head: Vector3
## From the head to the eye.
var offset: Vector3
var partner_feet: Vector3
var line_yaw: float
## The radius that the eye needs.
var clearance: float
## The factor by which the lens can open to make up for being drawn in.
var most_opening: float

var _aimed_offset: Vector3  # An offset for which the baked rotation is right.
var _baked_metres: float  # From the head to the eye, before scaling.
var _half_height: float  # This and `_half_width` are half the baked picture at a depth of 1.
var _half_width: float
var _zoom: float  # The factor by which scaling widens the lens.


## `baked` is in the project's space, and has yet to be carried.
func see(baked: Frame, stretch: Stretch, carry: Transform3D, growth: Growth) -> void:
	var eye_height: float = stretch.eye_height
	var feet: Vector3 = stretch.feet_at(baked.time)
	var toward: Vector3 = stretch.toward_at(baked.time)
	var line: Vector3 = carry.basis * (toward - feet)
	line_yaw = Maths.yaw_of(line, Maths.yaw_of(-carry.basis.z))
	partner_feet = carry * toward
	head = carry * feet + Vector3.UP * (eye_height * growth.subject)
	_aimed_offset = carry.basis * (baked.position - feet) + Vector3.DOWN * eye_height
	_baked_metres = maxf(_aimed_offset.length(), 0.000001)
	_half_height = tan(baked.fov_vertical * (Maths.DEGREE / 2.0))
	_half_width = tan(baked.fov_horizontal * (Maths.DEGREE / 2.0))
	_zoom = 1.0
	offset = _aimed_offset * growth.subject
	if stretch.partner_shown == Stretch.PartnerShown.IN_FRONT:
		# The camera stays at the partner's shoulder, and the lens keeps the subject's size.
		offset = _aimed_offset * maxf(growth.partner, 1.0)
		offset.y = growth.partner * (eye_height + _aimed_offset.y) - growth.subject * eye_height
		_zoom = growth.subject * _baked_metres / maxf(offset.length(), 0.000001)
	elif stretch.partner_shown == Stretch.PartnerShown.BESIDE:
		# The picture is set by the taller, and grows downwards by as much as the other falls short.
		var taller: float = maxf(growth.subject, growth.partner)
		var shortfall: float = absf(growth.subject - growth.partner) * eye_height
		offset = _aimed_offset * (maxf(taller, 1.0) + shortfall / (2.0 * _baked_metres * _half_height))
		offset.y += (taller - growth.subject) * eye_height
		_aimed_offset = offset
	clearance = baked.near * Vector3(1.0, _half_width, _half_height).length() * minf(growth.subject, 1.0)
	most_opening = maxf(WIDEST_DRAWN_IN / (_half_height * _zoom), 1.0)


## From the head to the eye, before the camera is drawn in.
func offset_for(mirrored: bool, swing: float) -> Vector3:
	var way: Vector3 = offset
	if mirrored:
		var left: Vector3 = Maths.heading(line_yaw + 90.0)
		way -= left * (2.0 * way.dot(left))
	return way if swing == 0.0 else way.rotated(Vector3.UP, swing * Maths.DEGREE)


## The share of a way from the head that a camera has room for. `obstacles` may be null.
func room_on(way: Vector3, obstacles: Obstacles) -> float:
	if obstacles and obstacles.sweep(head, head + way, clearance):
		return clampf((obstacles.distance - MARGIN) / way.length(), 0.01, 1.0)
	return 1.0


## What it costs to draw the camera in.
func cost_of_reach(reach: float) -> float:
	return -(COST_OF_HALVING * log(reach) + COST_OF_CROPPING * log(minf(reach * most_opening, 1.0))) / Maths.LOG_2


## The degrees from the line round to a way from the head. One that is on the line counts as just to its left.
func bearing_of(way: Vector3) -> float:
	return Maths.short_way(Maths.yaw_of(way, line_yaw) - line_yaw - 0.01, 360.0) + 0.01


## Changes the frame that was seen, once it has been carried. The subject keeps its place in the picture, or the mirror
## image of that place.
func adjust(frame: Frame, by: Adjustment) -> void:
	var opening: float = _zoom * minf(1.0 / by.reach, most_opening)
	var seen: Vector3 = -_aimed_offset * frame.rotation
	var depth: float = maxf(-seen.z, 0.000001)
	var angles: Vector3 = Maths.angles_of(frame.rotation)
	var yaw: float = angles.y + _turn_to_keep(clampf(seen.x / depth, -_half_width, _half_width), opening)
	var pitch: float = angles.x + Maths.pitch_of(_aimed_offset) - Maths.pitch_of(offset)
	pitch -= _turn_to_keep(clampf(seen.y / depth, -_half_height, _half_height), opening)
	if by.mirrored:
		frame.rotation = Maths.rotation_of(2.0 * line_yaw - yaw + by.swing, pitch, -angles.z)
	else:
		frame.rotation = Maths.rotation_of(yaw + by.swing, pitch, angles.z)
	frame.position = head + offset_for(by.mirrored, by.swing) * by.reach
	frame.fov_vertical = Maths.widen(frame.fov_vertical, opening)
	frame.fov_horizontal = Maths.widen(frame.fov_horizontal, opening)
	frame.focus_distance *= offset.length() * by.reach / _baked_metres
	frame.near *= NEAR_SHARE * clearance / frame.near_radius()


# The degrees that keep something at its place in the picture as the lens opens.
static func _turn_to_keep(slope: float, opening: float) -> float:
	return (atan(slope * opening) - atan(slope)) / Maths.DEGREE
