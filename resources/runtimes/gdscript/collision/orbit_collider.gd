extends "collision_stage.gd"
## Collision for a camera that the player turns. The camera keeps to its boom, so the subject keeps its place in the
## picture, and nothing has to turn. It comes in as fast as it must, and unless it snaps it sees most obstacles coming
## and goes back out slowly. A frame of no length moves it too, so the player can look round in a pause.

## A camera that is drawn in to less than this many times its least distance rises, to pass over the subject's head.
const LIFTED_FROM: float = sqrt(2.0)

var _was_clear: bool  # Whether the probe touched nothing at the camera's last place.
var _was_blocked: bool  # Whether it touched something on the last boom.


# A player's turn is hard to foresee, so only a wall that is really there brings the camera all the way in.
func _init() -> void:
	_letting_out = sqrt(20.0)
	_doubt = 1.5


func advance(obstacles: Obstacles, aim: Vector3, wanted: Vector3, up: Vector3, seconds: float) -> Vector3:
	var grain: float = Maths.GRAIN * (aim.length() + 1.0)
	var radius: float = _radius + maxf(SKIN, 2.0 * grain)
	_obstacles = obstacles
	var anchor: Vector3 = obstacles.next_anchor(_last_anchor, aim, radius) if _started else _start(aim, wanted, radius)
	var arm: Vector3 = wanted - anchor
	var whole: float = arm.length()
	var is_blocked: bool = obstacles.sweep(anchor, wanted, radius)
	var reach: float = obstacles.distance if is_blocked else whole
	var eases: bool = _started and _mode != Settings.CollisionMode.SNAP
	if eases and seconds > 0.0:
		_ease_along(anchor, arm, reach, radius, seconds)
	elif eases and reach > _share * whole:
		# A pause has no time in which to ease, so turning lets the camera back out, by the whole boom in 90 degrees.
		_share = minf(_share + arm.angle_to(_last_arm) / (PI / 2.0), reach / whole)
		_reach = maxf(_reach, _share)

	var metres: float = _share * whole
	var lands: bool = not eases
	if reach < metres - 2.0 * grain:
		lands = _grace <= 0.0 or not (_started and _may_stay_out(anchor, anchor + arm * _share, radius, seconds))
	else:
		_hidden_for = 0.0
	if lands:
		metres = reach
		if seconds > 0.0 or not eases:
			_share = reach / whole if whole > 0.0 else 1.0
			_share_rate = 0.0
			_reach = minf(_reach, _share)

	var place: Vector3 = wanted
	if metres < whole:
		place = anchor + arm * (metres / whole)
		var lift: float = minf(minf(LIFTED_FROM * _min_distance, whole) - metres, _min_distance)
		if lift > 0.000001:
			place = obstacles.travel(place, up * lift, radius)
	jumped = false
	if _started and (lands or is_blocked or _was_blocked):
		var radii: float = _position.distance_to(place) / radius if _was_clear and reach > 0.0 else INF
		if radii >= SHORT_MOVE and radii >= obstacles.sure_move:
			jumped = obstacles.sweep(_position, place, JUMP_PROBE * radius)
	_was_clear = reach > 0.0
	_was_blocked = is_blocked
	_started = true
	_last_anchor = anchor
	_last_arm = arm
	_position = place
	return place


# Forgets all motion, and returns the boom's first anchor.
func _start(aim: Vector3, wanted: Vector3, radius: float) -> Vector3:
	_blocked_for.fill(0.0)
	_reach = 1.0
	_held_for = 0.0
	_share = 1.0
	_obstacles.open_place = Obstacles.NOWHERE
	return _obstacles.first_anchor(aim, wanted, radius)


# Whether the camera may stay out at `held` on a blocked boom, because the grace period has not run out and it can get
# there without passing through anything.
func _may_stay_out(anchor: Vector3, held: Vector3, radius: float, seconds: float) -> bool:
	if _obstacles.sweep(anchor, held, 0.0):
		_hidden_for += seconds
	return _hidden_for <= _grace + Maths.SAME_INSTANT and not _obstacles.sweep(_position, held, radius)
