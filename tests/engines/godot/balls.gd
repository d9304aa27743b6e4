# The conformance data's world of solid balls. It works in doubles, so that the errors measured are the runtime's.

var _balls: Array


func _init(balls: Array) -> void:
	_balls = balls


func sweep(from: Vector3, to: Vector3, radius: float):
	var way := [to.x - from.x, to.y - from.y, to.z - from.z]
	var length := sqrt(_dot(way, way))
	var best = null
	for ball in _balls if length > 0.0 else []:
		var o := _offset(from, ball)
		var b := -_dot(o, way) / length
		var k := b * b - (_dot(o, o) - pow(ball.radius + radius, 2.0))
		if b <= 0.000001 * sqrt(_dot(o, o)) or k <= 0.0:
			continue
		var t := b - sqrt(k) if b > sqrt(k) else 0.0
		if t < length and (best == null or t < best.distance):
			best = {"distance": t, "normal": (Vector3(o[0], o[1], o[2]) + (to - from) * (t / length)).normalized()}
	return best


func nearest(point: Vector3, reach: float):
	var best = null
	for ball in _balls:
		var o := _offset(point, ball)
		var gap: float = sqrt(_dot(o, o)) - ball.radius
		if abs(gap) < (reach if best == null else best.distance):
			best = {"distance": abs(gap), "normal": Vector3(o[0], o[1], o[2]).normalized() * sign(gap)}
	return best


func encloses(point: Vector3, _reach: float) -> bool:
	for ball in _balls:
		var o := _offset(point, ball)
		if sqrt(_dot(o, o)) < ball.radius:
			return true
	return false


# A ball goes by its index.
func occluders(from: Vector3, to: Vector3) -> Array:
	var found := []
	for index in _balls.size():
		var centre := Vector3(_balls[index].centre.x, _balls[index].centre.y, _balls[index].centre.z)
		if Geometry3D.get_closest_point_to_segment(centre, from, to).distance_to(centre) < _balls[index].radius:
			found.append({"id": index, "name": str(index)})
	return found


func _offset(point: Vector3, ball: Dictionary) -> Array:
	return [point.x - ball.centre.x, point.y - ball.centre.y, point.z - ball.centre.z]


func _dot(a: Array, b: Array) -> float:
	return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
