# The line from the subject to where the camera wants to be, along which a sphere is probed.

const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")

const MOST_SWING := 60.0

var anchor: Vector3  # The subject's aim point, moved clear of geometry if it has to be.
var wanted: Vector3
var radius: float
var length: float
var direction: Vector3
var contact  # The probe's first, or null.
var reach: float  # How far the probe gets.

var _obstacles: Obstacles


func _init(obstacles: Obstacles, from: Vector3, to: Vector3, probe_radius: float) -> void:
	_obstacles = obstacles
	anchor = from
	wanted = to
	radius = probe_radius
	length = from.distance_to(to)
	direction = Maths.unit(to - from)
	contact = obstacles.sweep(from, to, radius)
	reach = length if contact == null else contact.distance


func at(metres: float) -> Vector3:
	return anchor + direction * metres


# The place that keeps the boom's length by swinging it along the surface that it has met, by as little as will do.
# Where no swing will, it is the furthest that can be had.
func swing_clear() -> Vector3:
	var sideways := Maths.across(direction, contact.normal)
	var along := sideways.normalized() if sideways.length() > Maths.DUST else Vector3.UP
	var ahead := reach * direction.dot(along)
	var slid: float = sqrt(Maths.greater(0.0, ahead * ahead + length * length - reach * reach)) - ahead
	var axis := direction.cross(along)
	var clear := Maths.lesser(Maths.angle_between(direction, direction * reach + along * slid) + 0.1, MOST_SWING)

	var widest := _swung(axis, clear)
	var stop = _obstacles.sweep(anchor, widest, radius)
	if stop != null:
		return anchor + Maths.unit(widest - anchor) * stop.distance if stop.distance > reach else at(reach)
	var blocked := 0.0
	while clear - blocked > 3.0:
		var middle := (clear + blocked) / 2.0
		if _obstacles.blocks(anchor, _swung(axis, middle), radius):
			blocked = middle
		else:
			clear = middle
	return _swung(axis, clear)


func _swung(axis: Vector3, angle: float) -> Vector3:
	return anchor + Maths.turn(axis, angle) * (wanted - anchor)
