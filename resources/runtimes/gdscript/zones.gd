# A director's zones, and which of them the player is in. Each is an upright prism in the project's space.

const Maths = preload("maths.gd")
const Space = preload("space.gd")

var states := []  # The states that the game has set.

var _zones := {}  # By name, in the export's order.
var _entered := []  # Names, in order of entry.


# Takes new zones. The player stays in those of the same names.
func replace(zones: Array, space: Space) -> void:
	_zones = {}
	for data in zones:
		var outline := []
		var box := AABB(space.to_project(Maths.vector(data.corners[0])), Vector3.UP * (data.height / space.unit))
		for corner in data.corners:
			var point := space.to_project(Maths.vector(corner))
			outline.append(Vector2(point.x, point.z))
			box = box.expand(point)
		_zones[data.name] = {"data": data, "outline": outline, "box": box, "margin": data.margin / space.unit}


# Returns the data of the zone that wins at the player's aim point, or null. That is the one of the highest priority, and
# of those the last to be entered.
func update(point: Vector3):
	var entered := []
	for name in _entered:
		if _zones.has(name) and _counts(_zones[name]) and _distance_to(_zones[name], point) <= _zones[name].margin:
			entered.append(name)
	for name in _zones:
		var zone: Dictionary = _zones[name]
		if zone.box.has_point(point) and _counts(zone) and not entered.has(name) and _surrounds(zone.outline, point):
			entered.append(name)
	_entered = entered
	var winner = null
	for name in entered:
		if winner == null or _zones[name].data.priority >= winner.priority:
			winner = _zones[name].data
	return winner


func _counts(zone: Dictionary) -> bool:
	return zone.data.state == "" or states.has(zone.data.state)


# The metres from a point to a zone, or 0 for a point inside.
static func _distance_to(zone: Dictionary, point: Vector3) -> float:
	var vertical := Maths.greater(Maths.greater(zone.box.position.y - point.y, point.y - zone.box.end.y), 0.0)
	if _surrounds(zone.outline, point):
		return vertical
	var gap := INF
	for index in range(zone.outline.size()):
		var edge: Vector2 = zone.outline[index - 1] - zone.outline[index]
		var offset: Vector2 = Vector2(point.x, point.z) - zone.outline[index]
		var share := Maths.within(offset.dot(edge) / Maths.greater(edge.dot(edge), 0.000000000001), 0.0, 1.0)
		gap = Maths.lesser(gap, offset.distance_to(edge * share))
	return Vector2(gap, vertical).length()


static func _surrounds(outline: Array, point: Vector3) -> bool:
	var inside := false
	for index in range(outline.size()):
		var a: Vector2 = outline[index]
		var b: Vector2 = outline[index - 1]
		if (a.y > point.z) != (b.y > point.z) and point.x < a.x + (b.x - a.x) * (point.z - a.y) / (b.y - a.y):
			inside = not inside
	return inside
