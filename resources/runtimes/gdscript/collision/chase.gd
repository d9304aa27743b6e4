## Smooth collision for a chase camera. The camera is a body with momentum, which steers for a clear place on its boom
## and brakes before it meets a surface. Its acceleration changes at a limited rate, so it does not jerk.

const Boom = preload("boom.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("obstacles.gd")

const MARGIN: float = 1.0
## Nearer than this many metres, the camera would rather swing than draw in.
const COMFORTABLE: float = 2.6
## Boom lengths per second.
const RECOVERY: float = 0.12
const STIFFNESS: float = 9.0
const DAMPING: float = 6.0
const FURTHEST_PULL: float = 2.0
const MOST_JERK: float = 88.0
## How many seconds ahead the boom is probed.
const FORESIGHT: Array[float] = [0.0, 0.5, 1.4]

var grace: float
## Where to go if the boom has no room, or else Obstacles.NOWHERE.
var refuge: Vector3
## Where the subject was last seen if it is hidden, or else Obstacles.NOWHERE.
var last_seen: Vector3
## Whether to go to `last_seen` even if that means a jerk.
var hurries: bool

var _obstacles: Obstacles
var _planned: Boom = Boom.new()
var _share: float  # The fraction of the boom's length that the camera steers for.
var _drop: float  # The fraction of the boom's rise that the camera gives up, to pass under something.
var _blocked_for: float
var _moving: bool
var _velocity: Vector3
var _acceleration: Vector3
var _wanted_velocity: Vector3
var _wanted_acceleration: Vector3
var _anchor_velocity: Vector3


## Starts again, at a `share` of the boom's length.
func restart(share: float) -> void:
	_share = share
	_drop = 0.0
	_blocked_for = 0.0
	_moving = false
	_acceleration = Vector3.ZERO
	_wanted_acceleration = Vector3.ZERO


## Turns all its motion with a subject that has been carried round.
func turn(by: Basis) -> void:
	_velocity = by * _velocity
	_acceleration = by * _acceleration
	_wanted_velocity = by * _wanted_velocity
	_wanted_acceleration = by * _wanted_acceleration
	_anchor_velocity = by * _anchor_velocity


## Returns the camera's position after a frame. The boom ran from `anchor` to `wanted` in the frame before.
func steer(obstacles: Obstacles, position: Vector3, anchor: Vector3, wanted: Vector3, boom: Boom,
		seconds: float) -> Vector3:
	_obstacles = obstacles
	var wanted_velocity: Vector3 = (boom.wanted - wanted) / seconds
	var run: Vector3 = (boom.anchor - anchor) / seconds
	if not _moving:
		_moving = true
		_anchor_velocity = run
		_wanted_velocity = wanted_velocity
		_velocity = run.lerp(wanted_velocity, _share)
	var wanted_acceleration: Vector3 = (wanted_velocity - _wanted_velocity) / seconds
	_anchor_velocity = run.lerp(_anchor_velocity, exp(-seconds / 0.1))
	_plan(boom, seconds)

	var gain: float = minf(1.0, 0.1 / seconds)  # At full gain, a very long frame would overshoot.
	var goal_before: Vector3 = _goal(boom) - _anchor_velocity.lerp(wanted_velocity, _share) * seconds
	var lag: Vector3 = _anchor_velocity.lerp(_wanted_velocity, _share) - _velocity
	var spring: Vector3 = (goal_before - position).limit_length(FURTHEST_PULL) * (STIFFNESS * gain)
	var pull: Vector3 = wanted_acceleration * _share + (spring + lag * DAMPING) * gain
	var push: Vector3 = _braked(pull, position, _velocity * 0.5, boom.radius, gain)
	push = _braked(push, position, _velocity * 0.6 + pull * 0.1, boom.radius, gain)
	if hurries:
		push = (position.direction_to(last_seen) * (_anchor_velocity.length() + 4.0) - _velocity) * (16.0 * gain)
	var jerk: float = MOST_JERK * (100.0 if hurries else 1.0)
	var bodys_change: float = wanted_acceleration.distance_to(_wanted_acceleration) * _share * _share
	_acceleration += (push - _acceleration).limit_length(maxf(jerk * seconds, 1.01 * bodys_change))
	_velocity += _acceleration * seconds
	var slid: Vector3 = obstacles.slide(position, position + _velocity * seconds, boom.radius)
	if obstacles.touched:
		_velocity = _at_least(_velocity, obstacles.normal, 0.0)
		_acceleration = _at_least(_acceleration, obstacles.normal, 0.0)
	_wanted_velocity = wanted_velocity
	_wanted_acceleration = wanted_acceleration
	return slid


# Adds to `push` whatever is needed to stop short of a surface that lies along `way`.
func _braked(push: Vector3, position: Vector3, way: Vector3, radius: float, gain: float) -> Vector3:
	if not _obstacles.sweep(position, position + way, radius):
		return push
	var normal: Vector3 = _obstacles.normal
	var gap: float = maxf(-way.normalized().dot(normal) * _obstacles.distance - 0.1, 0.0)
	return _at_least(push, normal, minf((-10.0 * _velocity.dot(normal) - 12.0 * gap) * gain, 15.0))


static func _at_least(v: Vector3, normal: Vector3, least: float) -> Vector3:
	return v + normal * maxf(least - v.dot(normal), 0.0)


func _room_along(anchor: Vector3, way: Vector3, radius: float) -> float:
	if not _obstacles.sweep(anchor, anchor + way, radius):
		return 1.0
	return maxf(_obstacles.distance - MARGIN, 0.0) / maxf(way.length(), 0.3)


# Probes the boom as it is and as it is about to be, and chooses how much of its length and its rise to keep.
func _plan(boom: Boom, seconds: float) -> void:
	var arm: Vector3 = boom.wanted - boom.anchor
	var yaw: float = Maths.yaw_of(boom.direction)
	var soon: Vector3 = (arm + (_wanted_velocity - _anchor_velocity) * 0.05).normalized()
	var swing_rate: float = Maths.short_way(Maths.yaw_of(soon, yaw) - yaw, 360.0) / 0.05
	var room: float = 1.0
	var level_room: float = 1.0
	for ahead: float in FORESIGHT:
		var anchor: Vector3 = _obstacles.travel(boom.anchor, _anchor_velocity.slide(Vector3.UP) * ahead, boom.radius)
		var coming: Vector3 = arm.rotated(Vector3.UP, deg_to_rad(clampf(swing_rate * ahead, -30.0, 30.0)))
		var found: float = _room_along(anchor, coming, boom.radius)
		room = minf(room, found)
		if found < 1.0:
			level_room = minf(level_room, _room_along(anchor, coming.slide(Vector3.UP), boom.radius))
	_blocked_for = _blocked_for + seconds if room < 1.0 else 0.0
	var reacts: bool = _blocked_for > grace + Maths.SAME_INSTANT
	var ducks: bool = reacts and level_room > room + 0.15
	_drop = clampf(_drop + (3.0 if ducks else -1.0) * seconds, 0.0, 1.0)
	_share = minf(_share + RECOVERY * seconds, 1.0)
	if reacts and boom.length > 0.0:
		_share = minf(_share, maxf(level_room if ducks else room, COMFORTABLE / boom.length))


func _goal(boom: Boom) -> Vector3:
	var arm: Vector3 = boom.wanted - boom.anchor
	var goal: Vector3 = boom.anchor + (arm - Vector3.UP * (arm.y * _drop)) * _share
	if _share < 1.0 or refuge != Obstacles.NOWHERE:
		_planned.probe(_obstacles, boom.anchor, goal, boom.radius)
		if _planned.touches:
			goal = _planned.swing_clear() if refuge == Obstacles.NOWHERE else refuge
	return goal if last_seen == Obstacles.NOWHERE else goal.lerp(last_seen, 0.45)
