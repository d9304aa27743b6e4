## What a camera collides with, in the project's space, with functions that move a sphere through it. This class is an
## empty world. A subclass answers `sweep`, `nearest` and `encloses` from a real one.

const Maths = preload("../base/maths.gd")

const THICKEST_WALL: float = 1.0
## A point with the backs of walls within this many metres on all sides is inside a solid block, not inside a room.
const THICKEST_BLOCK: float = 2.5
const NOWHERE: Vector3 = Vector3.INF

## This and `normal` describe the latest contact that was found. A query that finds none leaves them as they are.
var distance: float
## The normal runs from the surface towards the sphere's centre.
var normal: Vector3
## Whether the latest `slide` met a surface.
var touched: bool
## A place where the present camera's sphere is known to touch nothing in this step, or NOWHERE. A subclass may sweep
## from there with less care.
var open_place: Vector3 = NOWHERE
## An orbit that moves by fewer radii than this, between two clear places, is not asked whether it has jumped.
var sure_move: float


## Whether a moving sphere touches a surface. A radius of 0 is a ray. A surface that the sphere touches at the start
## stops the sphere only if it moves into that surface.
func sweep(_from: Vector3, _to: Vector3, _radius: float) -> bool:
	return false


## Whether there is a surface within reach. The contact is then the nearest.
func nearest(_point: Vector3, _reach: float) -> bool:
	return false


## Whether a point is inside something solid.
func encloses(_point: Vector3, _reach: float) -> bool:
	return false


## Whether a line of sight meets a surface.
func sights(from: Vector3, to: Vector3) -> bool:
	return sweep(from, to, 0.0)


## Adds to `found` the name of each object that is seen on a line, under an integer that tells it from the others.
func occluders(_from: Vector3, _to: Vector3, _found: Dictionary) -> void:
	pass


## Returns how far a sphere gets along `way` before it touches a surface.
func travel(from: Vector3, way: Vector3, radius: float) -> Vector3:
	return from + (way.normalized() * distance if sweep(from, from + way, radius) else way)


## Moves a sphere as near to `to` as it can get by sliding along surfaces, and returns where that is.
func slide(from: Vector3, to: Vector3, radius: float) -> Vector3:
	touched = false
	for _bump: int in 4:
		var last_normal: Vector3 = normal
		if not sweep(from, to, radius):
			return to
		from += from.direction_to(to) * distance
		var rest: Vector3 = to - from
		rest -= normal * rest.dot(normal)
		var away: Vector3 = normal
		if touched and rest.dot(last_normal) < 0.0:
			# Between two surfaces, the sphere can only follow their crease.
			var crease: Vector3 = Maths.unit(last_normal.cross(normal), Vector3.ZERO)
			rest = crease * rest.dot(crease)
			away += last_normal
		# Nudge the move away from the surface. Otherwise rounding would tip the move into the surface, and the sphere
		# would stick.
		to = from + (rest + away * (Maths.grain(from) + 0.000002 * rest.length()))
		touched = true
	return from


## Returns the boom's anchor for the first frame: the aim point, or else the closest free position that a search finds.
func first_anchor(aim: Vector3, wanted: Vector3, radius: float) -> Vector3:
	var clear: Vector3 = _free_near(aim, radius, THICKEST_WALL)
	if clear != NOWHERE:
		return clear
	var back: Vector3 = Maths.unit(wanted - aim, Vector3.UP)
	for ring: int in 24:
		for side: int in 5:
			var out: float = radius * 2.0 + 0.1 * pow(1.5, ring)
			clear = _free_near(aim + _way_out(back, side) * out, radius, THICKEST_WALL)
			if clear != NOWHERE:
				return clear
	return aim


## Returns the boom's anchor for a later frame. While the aim point is inside something, the anchor stays outside and
## slides towards the aim point from its previous position, `before`.
func next_anchor(before: Vector3, aim: Vector3, radius: float) -> Vector3:
	var slid: Vector3 = slide(before, aim, radius)
	if not touched:
		return aim
	var clear: Vector3 = _free_near(aim, radius, INF if sweep(slid, aim, 0.0) else 0.0)
	return slid if clear == NOWHERE else clear


# The directions that `first_anchor` tries, in order: back, to each side, forwards and up.
static func _way_out(back: Vector3, side: int) -> Vector3:
	match side:
		0:
			return back
		1:
			return Vector3(back.z, back.y, -back.x)
		2:
			return Vector3(-back.z, back.y, back.x)
		3:
			return Vector3(-back.x, back.y, -back.z)
	return Vector3.UP


# Returns a position near `point` where a sphere touches nothing, if pushing the sphere off each surface in turn finds
# one. Otherwise returns NOWHERE.
func _free_near(point: Vector3, radius: float, thickness: float) -> Vector3:
	var place: Vector3 = point
	for push: int in 12:
		if not nearest(place, radius):
			return NOWHERE if (push > 0 and sweep(point, place, 0.0)) or encloses(place, thickness) else place
		place += normal * (radius - distance + maxf(0.0001, Maths.grain(place)))
	return NOWHERE
