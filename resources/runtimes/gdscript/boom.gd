# The line from the subject to the camera's desired position. A sphere, the probe, is swept along this line to find
# obstacles.

const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")

const MOST_SWING := 60.0

var anchor: Vector3  # The subject's aim point, moved clear of geometry if necessary.
var wanted: Vector3
var radius: float
var length: float
var direction: Vector3
var contact  # The probe's first contact, or null.
var reach: float  # How many metres the probe travels before it touches a surface.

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


# Returns a camera position that keeps the boom's length, by swinging the boom along the surface that it hit, through
# the smallest angle that clears the surface. If a swing of up to 60 degrees does not clear the boom, returns the
# furthest position that the probe reaches, with or without the swing.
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


# Returns the end of a boom that has room for the camera at `least` metres from the anchor. The camera goes under a
# ceiling if it can, and otherwise round or over, by the smallest swing. Of two equal swings it takes the one nearer to
# `present`, where the camera is now. Where there is no room at all, the end is unchanged.
func with_room(least: float, present: Vector3) -> Vector3:
	var arm := Maths.across(wanted - anchor, Vector3.UP)
	for under in [anchor + arm, anchor + arm - Vector3.UP * (0.1 * arm.length())]:
		if arm.length() >= least and _fits(under, least):
			return under
	var back := Maths.unit(arm, Vector3.BACK)
	var about := Vector3.DOWN if back.cross(present - anchor).y < -2.0 * Maths.grain(anchor) else Vector3.UP
	var pitch := 90.0 - Maths.angle_between(direction, Vector3.UP)
	for angle in range(15, 181, 15):
		# A camera that went right over the top would lose its horizon.
		for axis in [about, -about] if pitch + angle > 75.0 else [about, -about, back.cross(Vector3.UP)]:
			if not _fits(_swung(axis, angle), least):
				continue
			var clear: float = angle
			for halving in range(1, 6):
				var middle: float = clear - 15.0 / (1 << halving)
				clear = middle if _fits(_swung(axis, middle), least) else clear
			return _swung(axis, clear)
	return wanted


func _fits(end: Vector3, metres: float) -> bool:
	return not _obstacles.blocks(anchor, anchor + Maths.unit(end - anchor) * metres, radius)


func _swung(axis: Vector3, angle: float) -> Vector3:
	return anchor + Maths.turn(axis, angle) * (wanted - anchor)
