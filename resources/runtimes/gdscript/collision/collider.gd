extends "collision_stage.gd"
## Keeps a camera that the player does not turn out of the world's obstacles, in the mode "snap", "smooth" or "slide".

const Boom = preload("boom.gd")
const Chase = preload("chase.gd")
const Spring = preload("../base/spring.gd")

## A spring's stiffness, in 1/s^2.
const ROLLING: float = 80.0
## Seconds beyond the grace period for which the subject may be hidden before the camera jumps.
const PATIENCE: float = 1.5

var _chases: bool
var _straight: Boom = Boom.new()  # The boom to where the body wants the camera.
var _swung: Boom = Boom.new()  # A boom that has been swung to where there is room.
var _boom: Boom  # `_swung` if the camera is cramped, and otherwise `_straight`.
var _trial: Boom = Boom.new()
var _chase: Chase = Chase.new()
var _ball: Spring = Spring.new()  # This spring's offset is how far the camera has been pushed off the boom.
var _last_wanted: Vector3
var _last_seen: Vector3  # Where the anchor was when the camera last had a clear view of it.


func retune(settings: Settings, radius: float) -> void:
	super(settings, radius)
	_chases = settings.chases


func carry(by: Transform3D) -> void:
	super(by)
	_last_wanted = by * _last_wanted
	_last_seen = by * _last_seen
	_ball.offset = by.basis * _ball.offset
	_ball.velocity = by.basis * _ball.velocity
	_chase.turn(by.basis)


func advance(obstacles: Obstacles, aim: Vector3, wanted: Vector3, _up: Vector3, seconds: float) -> Vector3:
	var radius: float = _radius + maxf(SKIN, 2.0 * Maths.grain(aim))
	_obstacles = obstacles
	jumped = false
	_boom = _straight
	var anchor: Vector3
	if _started:
		anchor = obstacles.next_anchor(_last_anchor, aim, radius)
		if _mode != Settings.CollisionMode.SNAP and anchor != _last_anchor:
			_ride(anchor, radius)
	else:
		_position = wanted
		obstacles.open_place = Obstacles.NOWHERE
		anchor = obstacles.first_anchor(aim, wanted, radius)
	_straight.probe(obstacles, anchor, wanted, radius)
	var least: float = minf(_min_distance + minf(aim.distance_to(anchor), radius), aim.distance_to(wanted))
	if _straight.touches and _straight.reach < least and _min_distance > 0.0:
		_swung.probe(obstacles, anchor, _straight.with_room(least, _position), radius)
		_boom = _swung
	if not _started:
		_start()
	elif _mode == Settings.CollisionMode.SNAP:
		if _grace <= 0.0 or not _holds(seconds):
			_land()
	elif seconds > 0.0:
		if _mode == Settings.CollisionMode.SLIDE:
			_slide(seconds)
		elif _chases:
			_steer(seconds)
		else:
			_ease(seconds)
	if _min_distance > 0.0 and _position.distance_to(anchor) < least:
		_keep_away(minf(least, _straight.length))
	_last_anchor = anchor
	_last_wanted = wanted
	_last_arm = wanted - anchor
	return _position


# Sweeps treat the world as still, so a surface that moves with the subject, such as a lift's roof, could pass through
# the camera between frames. This function finds such a surface, and has it push the camera along.
func _ride(anchor: Vector3, radius: float) -> void:
	var carried: Vector3 = _position + (anchor - _last_anchor)
	if not _obstacles.sweep(carried, _position, radius):
		return
	# A still corner between the two places blocks both ways, and leaves the line between them clear.
	var overtaken: bool = not _obstacles.sweep(_position, carried, radius) or _obstacles.sweep(carried, _position, 0.0)
	if overtaken and _hidden_for <= 0.0 and not _obstacles.sweep(anchor, carried, 0.0):
		var pushed: Vector3 = _obstacles.slide(carried, _position, radius)
		_ball.offset += pushed - _position
		_position = pushed


func _start() -> void:
	_jump()
	_started = true
	_held_for = 0.0
	_blocked_for.fill(INF if _boom.touches else 0.0)
	if _mode == Settings.CollisionMode.SLIDE:
		_ball.offset = _position - _straight.wanted


# During the grace period a camera that snaps may stay behind an obstacle, but only if it can reach that position
# without passing through geometry. Returns whether it has.
func _holds(seconds: float) -> bool:
	var out: float = minf(_last_anchor.distance_to(_position), _boom.length) if _reach < 1.0 else _boom.length
	var held: Vector3 = _boom.at(out)
	var blocked: bool = _boom.reach < out - 2.0 * Maths.grain(held)
	var waits: bool = not _outlasts_grace(0, _boom.anchor, held, blocked, seconds)
	if not (waits and blocked) or _obstacles.sweep(_position, held, _boom.radius):
		return false
	_position = held
	return true


func _slide(seconds: float) -> void:
	var reacts: bool = _outlasts_grace(0, _boom.anchor, _boom.wanted, _boom.touches, seconds)
	_roll(_straight.wanted, _boom.swing_clear() if reacts else _boom.wanted, seconds)
	_ball.offset = _position - _straight.wanted


# Smooth collision for a body that chases.
func _steer(seconds: float) -> void:
	_chase.grace = _grace
	_chase.refuge = _boom.end if _boom == _swung else Obstacles.NOWHERE
	_chase.last_seen = _last_seen if _hidden_for > _grace else Obstacles.NOWHERE
	_chase.hurries = _hidden_for > _grace + 0.6 and _obstacles.sweep(_position, _boom.anchor, 0.5 * _boom.radius)
	_position = _chase.steer(_obstacles, _position, _last_anchor, _last_wanted, _straight, seconds)
	_jump_if_lost(seconds)


# Smooth collision for any other body.
func _ease(seconds: float) -> void:
	var cramped: bool = _boom == _swung
	var arm: Vector3 = _straight.wanted - _straight.anchor
	_ease_along(_straight.anchor, arm, 0.0 if cramped else _straight.reach, _straight.radius, seconds)
	var base: Vector3 = _straight.at(_share * _straight.length)
	_roll(base, _boom.end if cramped else base, seconds)


# Pushes a camera that has come nearer than `least` metres back out, as far as there is room.
func _keep_away(least: float) -> void:
	if _position.distance_to(_boom.anchor) >= least - 2.0 * Maths.grain(_position):
		return
	var away: Vector3 = Maths.unit(_position - _boom.anchor, _boom.direction) * least
	_trial.probe(_obstacles, _boom.anchor, _boom.anchor + away, _boom.radius)
	var goal: Vector3 = _trial.with_room(least, _position) if _trial.touches else _trial.wanted
	var pushed: Vector3 = _obstacles.slide(_position, goal, _boom.radius)
	_ball.offset += pushed - _position
	_position = pushed


# Moves the camera straight to the probe's first contact, or to the end of a clear boom.
func _land() -> void:
	var landing: Vector3 = _boom.end
	var radius: float = _boom.radius
	var is_short: bool = _reach > 0.0 and _boom.reach > 0.0 and _position.distance_to(landing) < SHORT_MOVE * radius
	jumped = _started and not is_short and _obstacles.sweep(_position, landing, JUMP_PROBE * radius)
	_position = landing
	_reach = _boom.reach / _boom.length if _boom.touches and _boom.length > 0.0 else 1.0


# Lands, and clears any motion.
func _jump() -> void:
	_land()
	_share = _reach
	_share_rate = 0.0
	_ball.rest()
	_chase.restart(_reach)
	_last_seen = _boom.anchor
	_hidden_for = 0.0


# Moves the camera as a sphere that slides along surfaces, pulled to `goal` by a spring. The spring acts on the offset
# from `base`, so the movement of `base` adds no lag. A camera that has lost sight of the subject detours by way of
# where it last saw the subject, and jumps only if that fails.
func _roll(base: Vector3, goal: Vector3, seconds: float) -> void:
	if _hidden_for > _grace and _obstacles.sweep(_position, goal, _boom.radius):
		goal = _position.move_toward(_last_seen, _position.distance_to(goal) + 0.5)
	var offset: Vector3 = _ball.offset - (goal - base)
	if offset != Vector3.ZERO or _ball.velocity != Vector3.ZERO:
		_ball.offset = offset
		_ball.advance(Vector3.ZERO, ROLLING, seconds)
		offset = _ball.offset
	_position = _obstacles.slide(_position, goal + offset, _boom.radius)
	_ball.offset = _position - base
	if _obstacles.touched:
		_ball.velocity += _obstacles.normal * maxf(0.0, -_ball.velocity.dot(_obstacles.normal))
	_jump_if_lost(seconds)


# Notes whether the camera can see the anchor, and jumps if it has not for too long.
func _jump_if_lost(seconds: float) -> void:
	if _boom.has_passed(_position, SKIN) or not _obstacles.sweep(_boom.anchor, _position, 0.0):
		_last_seen = _boom.anchor
		_hidden_for = 0.0
		return
	_hidden_for += seconds
	if _hidden_for > _grace + PATIENCE:
		_jump()
