# Smooth collision for a chase camera. The camera is a body with momentum, which steers for a clear place on its boom
# and brakes before it meets a surface. Its acceleration changes at a limited rate, so it does not jerk.

const Boom = preload("boom.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")

const MARGIN := 1.0
const COMFORTABLE := 2.6  # Nearer than this many metres, the camera would rather swing than draw in.
const RECOVERY := 0.12  # Boom lengths per second.
const STIFFNESS := 9.0
const DAMPING := 6.0
const FURTHEST_PULL := 2.0
const MOST_JERK := 88.0

var grace: float
var refuge  # Where to go if the boom has no room, or null.
var last_seen  # Where the subject was last seen if it is hidden, or null.
var hurries := false  # Whether to go to `last_seen` even if that means a jerk.

var _obstacles: Obstacles
var _share: float  # The fraction of the boom's length that the camera steers for.
var _drop := 0.0  # The fraction of the boom's rise that the camera gives up, to pass under something.
var _blocked_for := 0.0
var _moving := false
var _velocity := Vector3.ZERO
var _acceleration := Vector3.ZERO
var _wanted_velocity := Vector3.ZERO
var _wanted_acceleration := Vector3.ZERO
var _anchor_velocity := Vector3.ZERO


func _init(share: float, grace_seconds: float) -> void:
	_share = share
	grace = grace_seconds


# Returns the camera's position after a frame.
func steer(obstacles: Obstacles, position: Vector3, last: Boom, boom: Boom, seconds: float) -> Vector3:
	_obstacles = obstacles
	var wanted_velocity := (boom.wanted - last.wanted) / seconds
	var run := (boom.anchor - last.anchor) / seconds
	if not _moving:
		_moving = true
		_anchor_velocity = run
		_wanted_velocity = wanted_velocity
		_velocity = Maths.mix(run, wanted_velocity, _share)
	var wanted_acceleration := (wanted_velocity - _wanted_velocity) / seconds
	_anchor_velocity = Maths.mix(run, _anchor_velocity, exp(-seconds / 0.1))
	_plan(boom, seconds)

	var gain := Maths.lesser(1.0, 0.1 / seconds)  # At full gain, a very long frame would overshoot.
	var goal_before := _goal(boom) - Maths.mix(_anchor_velocity, wanted_velocity, _share) * seconds
	var lag := Maths.mix(_anchor_velocity, _wanted_velocity, _share) - _velocity
	var spring := _limited(goal_before - position, FURTHEST_PULL) * (STIFFNESS * gain)
	var pull := wanted_acceleration * _share + (spring + lag * DAMPING) * gain
	var push := pull
	for way in [_velocity * 0.5, _velocity * 0.6 + pull * 0.1]:
		var contact = obstacles.sweep(position, position + way, boom.radius)
		if contact != null:
			var gap := Maths.greater(-Maths.unit(way).dot(contact.normal) * contact.distance - 0.1, 0.0)
			var needed := Maths.lesser((-10.0 * _velocity.dot(contact.normal) - 12.0 * gap) * gain, 15.0)
			push = _at_least(push, contact.normal, needed)
	if hurries:
		push = (Maths.unit(last_seen - position) * (_anchor_velocity.length() + 4.0) - _velocity) * (16.0 * gain)
	var jerk := MOST_JERK * (100.0 if hurries else 1.0)
	var bodys_change := wanted_acceleration.distance_to(_wanted_acceleration) * _share * _share
	_acceleration += _limited(push - _acceleration, Maths.greater(jerk * seconds, 1.01 * bodys_change))
	_velocity += _acceleration * seconds
	var slid := obstacles.slide(position, position + _velocity * seconds, boom.radius)
	if slid.touched != null:
		_velocity = _at_least(_velocity, slid.touched.normal, 0.0)
		_acceleration = _at_least(_acceleration, slid.touched.normal, 0.0)
	_wanted_velocity = wanted_velocity
	_wanted_acceleration = wanted_acceleration
	return slid.position


static func _limited(v: Vector3, most: float) -> Vector3:
	return v.normalized() * most if v.length() > most else v


static func _at_least(v: Vector3, normal: Vector3, least: float) -> Vector3:
	return v + normal * Maths.greater(least - v.dot(normal), 0.0)


func _room_along(anchor: Vector3, way: Vector3, radius: float) -> float:
	var contact = _obstacles.sweep(anchor, anchor + way, radius)
	if contact == null:
		return 1.0
	return Maths.greater(contact.distance - MARGIN, 0.0) / Maths.greater(way.length(), 0.3)


# Probes the boom as it is and as it is about to be, and chooses how much of its length and its rise to keep.
func _plan(boom: Boom, seconds: float) -> void:
	var arm := boom.wanted - boom.anchor
	var yaw := Maths.yaw_of(boom.direction)
	var soon := Maths.unit(arm + (_wanted_velocity - _anchor_velocity) * 0.05)
	var swing_rate := Maths.short_way(Maths.yaw_of(soon, yaw) - yaw, 360.0) / 0.05
	var room := 1.0
	var level_room := 1.0
	for ahead in [0.0, 0.5, 1.4]:
		var run: Vector3 = Maths.across(_anchor_velocity, Vector3.UP) * ahead
		var anchor := boom.anchor + Maths.unit(run) * _obstacles.reach(boom.anchor, boom.anchor + run, boom.radius)
		var coming: Vector3 = Maths.turn(Vector3.UP, Maths.within(swing_rate * ahead, -30.0, 30.0)) * arm
		var found := _room_along(anchor, coming, boom.radius)
		room = Maths.lesser(room, found)
		if found < 1.0:
			level_room = Maths.lesser(level_room, _room_along(anchor, Maths.across(coming, Vector3.UP), boom.radius))
	_blocked_for = _blocked_for + seconds if room < 1.0 else 0.0
	var reacts := _blocked_for > grace + 0.000000001
	var ducks := reacts and level_room > room + 0.15
	_drop = Maths.within(_drop + (3.0 if ducks else -1.0) * seconds, 0.0, 1.0)
	_share = Maths.lesser(_share + RECOVERY * seconds, 1.0)
	if reacts and boom.length > 0.0:
		_share = Maths.lesser(_share, Maths.greater(level_room if ducks else room, COMFORTABLE / boom.length))


func _goal(boom: Boom) -> Vector3:
	var arm := boom.wanted - boom.anchor
	var goal := boom.anchor + (arm - Vector3.UP * (arm.y * _drop)) * _share
	if _share < 1.0 or refuge != null:
		var planned := Boom.new(_obstacles, boom.anchor, goal, boom.radius)
		if planned.contact != null:
			goal = planned.swing_clear() if refuge == null else refuge
	return goal if last_seen == null else Maths.mix(goal, last_seen, 0.45)
