# Wraps the game's world (see live_camera.gd) in the project's space, with functions that move a sphere through it. A
# contact is null or {distance, normal}.

const Maths = preload("maths.gd")
const Space = preload("space.gd")

const THICKEST_WALL := 1.0

var _world: Object
var _space: Space


func _init(world: Object, space: Space) -> void:
	_world = world
	_space = space


func sweep(from: Vector3, to: Vector3, radius: float):
	return _to_project(_world.call("sweep", _space.to_engine(from), _space.to_engine(to), radius * _space.unit))


func blocks(from: Vector3, to: Vector3, radius: float = 0.0) -> bool:
	return sweep(from, to, radius) != null


# Returns how many metres a sphere travels towards `to` before it touches a surface.
func reach(from: Vector3, to: Vector3, radius: float) -> float:
	var contact = sweep(from, to, radius)
	return from.distance_to(to) if contact == null else contact.distance


# Moves a sphere as near to `to` as it can get by sliding along surfaces. Returns {position, touched}, where `touched`
# is the last contact or null.
func slide(from: Vector3, to: Vector3, radius: float) -> Dictionary:
	var last = null
	for _bump in range(4):
		var contact = sweep(from, to, radius)
		if contact == null:
			return {"position": to, "touched": last}
		from += Maths.unit(to - from) * contact.distance
		var rest := Maths.across(to - from, contact.normal)
		var away: Vector3 = contact.normal
		if last != null and rest.dot(last.normal) < 0.0:
			# Between two surfaces, the sphere can only follow their crease.
			var crease := Maths.unit(last.normal.cross(contact.normal))
			rest = crease * rest.dot(crease)
			away += last.normal
		# Nudge the move away from the surface. Otherwise rounding would tip the move into the surface, and the sphere
		# would stick.
		to = from + (rest + away * (Maths.grain(from) + 0.000002 * rest.length()))
		last = contact
	return {"position": from, "touched": last}


# Returns the boom's anchor for the first frame: the aim point, or else the closest free position that a search finds.
func first_anchor(aim: Vector3, wanted: Vector3, radius: float) -> Vector3:
	var clear = _free_near(aim, radius, THICKEST_WALL)
	if clear != null:
		return clear
	var back := Maths.unit(wanted - aim, Vector3.UP)
	var left := Vector3(back.z, back.y, -back.x)
	var ways := [back, left, Vector3(-back.z, back.y, back.x), Vector3(-back.x, back.y, -back.z), Vector3.UP]
	for ring in range(24):
		for way in ways:
			clear = _free_near(aim + way * (radius * 2.0 + 0.1 * pow(1.5, ring)), radius, THICKEST_WALL)
			if clear != null:
				return clear
	return aim


# Returns the boom's anchor for a later frame. While the aim point is inside something, the anchor stays outside and
# slides towards the aim point from its previous position, `before`.
func next_anchor(before: Vector3, aim: Vector3, radius: float) -> Vector3:
	var slid := slide(before, aim, radius)
	if slid.touched == null:
		return aim
	var clear = _free_near(aim, radius, INF if blocks(slid.position, aim) else 0.0)
	return slid.position if clear == null else clear


# Returns a position near `point` where a sphere touches nothing, if pushing the sphere off each surface in turn finds
# one. Otherwise returns null.
func _free_near(point: Vector3, radius: float, thickness: float):
	var place := point
	for push in range(12):
		var contact = _to_project(_ask("nearest", place, radius, null))
		if contact == null:
			if (push > 0 and blocks(point, place)) or _ask("encloses", place, thickness, false):
				return null
			return place
		place += contact.normal * (radius - contact.distance + Maths.greater(0.0001, Maths.grain(place)))
	return null


func _ask(method: String, point: Vector3, metres: float, otherwise):
	if not _world.has_method(method):
		return otherwise
	return _world.call(method, _space.to_engine(point), metres * _space.unit)


func _to_project(contact):
	if contact == null:
		return null
	return {"distance": contact.distance / _space.unit, "normal": _space.direction_to_project(contact.normal)}
