## An upright prism in the project's space, which asks for a camera while the player is in it.

const Json = preload("../base/json.gd")
const Space = preload("../base/space.gd")

var name: String
var camera: String
var priority: float
## The game's state that the zone needs, or "".
var state: String
## The box round the zone.
var box: AABB
var is_entered: bool

var _margin: float
var _outline: Array[Vector2] = []


func _init(data: Dictionary, space: Space) -> void:
	name = data.name
	camera = data.camera
	priority = data.priority
	state = data.state
	_margin = data.margin / space.unit
	box = AABB(space.to_project(Json.vector(data.corners[0])), Vector3.UP * (Json.number(data, "height") / space.unit))
	for corner: Dictionary in data.corners:
		var point: Vector3 = space.to_project(Json.vector(corner))
		_outline.append(Vector2(point.x, point.z))
		box = box.expand(point)


## Whether a point is inside the zone or within its margin.
func keeps(point: Vector3) -> bool:
	var vertical: float = maxf(maxf(box.position.y - point.y, point.y - box.end.y), 0.0)
	if surrounds(point):
		return vertical <= _margin
	var flat: Vector2 = Vector2(point.x, point.z)
	var gap: float = INF
	for index: int in _outline.size():
		var nearest: Vector2 = Geometry2D.get_closest_point_to_segment(flat, _outline[index - 1], _outline[index])
		gap = minf(gap, flat.distance_to(nearest))
	return Vector2(gap, vertical).length() <= _margin


## Whether a point is within the outline, at any height. Geometry2D would put a point on a shared edge in both zones.
func surrounds(point: Vector3) -> bool:
	var inside: bool = false
	var b: Vector2 = _outline[-1]
	for a: Vector2 in _outline:
		if (a.y > point.z) != (b.y > point.z) and point.x < a.x + (b.x - a.x) * (point.z - a.y) / (b.y - a.y):
			inside = not inside
		b = a
	return inside
