# Answers a live camera's collision queries with Godot's physics. Each camera node adds the two calls that differ
# between Godot 3 and Godot 4: `_cast(motion)` and `_ray(from, to)`.

const Maths = preload("maths.gd")

# Sweeps stop this far from a surface, because Godot ignores anything that a sphere touches at the start of a cast.
const GAP := 0.002
const SPECK := 0.001
# A sphere moves along a surface, not into it, if the sine of its angle to the surface is below this value.
const GLANCING := 0.001

var state  # The direct space state, during a physics frame.
var query  # The shape query's parameters, with the collision mask and the bodies to leave out.
var sphere  # The sphere shape that `query` uses.


# Excludes every physics body at or under `node` from collision queries.
func leave_out(node: Node) -> void:
	query.exclude = _bodies(node)


func sweep(from: Vector3, to: Vector3, radius: float):
	var length := from.distance_to(to)
	if length < Maths.grain(from):
		return null
	if radius <= 0.0:
		var hit: Dictionary = call("_ray", from, to)
		if hit.size() == 0:
			return null
		return {"distance": from.distance_to(hit.position), "normal": hit.normal}
	var direction := (to - from) / length
	var touching = nearest(from, radius)
	if touching != null and touching.normal.dot(direction) < -GLANCING:
		return {"distance": 0.0, "normal": touching.normal}
	var size: float = radius if touching == null else Maths.greater(touching.distance - GAP, SPECK)
	_place(from, size)
	var shares = call("_cast", to - from)
	var distance: float = 0.0 if shares.size() == 0 else shares[1] * length
	var contact = null
	if shares.size() == 0 or shares[0] < 1.0:
		contact = {"distance": 0.0 if shares.size() == 0 else shares[0] * length, "normal": -direction}
	# Shape casts are imprecise: Bullet's sink 4 cm into a surface, and Godot's own are accurate to 1/256 of the motion.
	# So this loop moves the sphere back until it is clear of the surface.
	for _attempt in range(4):
		var surface = nearest(from + direction * distance, radius + GAP)
		if surface == null or surface.normal.dot(direction) > -GLANCING:
			break
		distance = Maths.greater(0.0, distance + (radius + GAP - surface.distance) / surface.normal.dot(direction))
		contact = {"distance": distance, "normal": surface.normal}
	return contact


func nearest(point: Vector3, reach: float):
	_place(point, reach)
	var rest: Dictionary = state.get_rest_info(query)
	if rest.size() == 0 or point.distance_to(rest.point) >= reach:
		return null
	return {"distance": point.distance_to(rest.point), "normal": Maths.unit(point - rest.point, rest.normal)}


# Only convex shapes have an inside.
func encloses(point: Vector3, _reach: float) -> bool:
	_place(point, SPECK)
	return state.intersect_shape(query, 1).size() > 0


func _place(centre: Vector3, radius: float) -> void:
	sphere.radius = radius
	query.transform.origin = centre


func _bodies(node: Node) -> Array:
	var found := []
	if node.is_class("PhysicsBody") or node.is_class("PhysicsBody3D"):
		found.append(node.call("get_rid"))
	for child in node.get_children():
		found += _bodies(child)
	return found
