# Keeps one camera out of the world's obstacles, in the mode "snap", "smooth" or "slide".

const Boom = preload("boom.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")
const Spring = preload("spring.gd")

const SKIN := 0.001  # Kept between the probe and any surface, so that rounding never puts it inside.
const FORESIGHT := [0.0, 0.2, 0.45]  # Seconds ahead at which "smooth" probes the boom.
const MOST_FORESEEN_SWING := 50.0
const DRAWING_IN := 150.0  # Stiffnesses.
const LETTING_OUT := 10.0
const ROLLING := 80.0
const RECOVERY := 2.0  # Shares of the boom a second.
const PATIENCE := 1.5  # Seconds out of sight, beyond the grace, before it jumps.

var position := Vector3.ZERO
var jumped := false  # The last step went past an obstacle, not round it.

var _mode: String
var _radius: float
var _grace: float
var _obstacles: Obstacles
var _boom: Boom
var _last_boom: Boom
var _blocked_for := [0.0, 0.0, 0.0]  # For each foresight.
var _reach := 1.0  # The share of the boom that the camera is making for.
var _held_for := 0.0  # Seconds since that last fell.
var _share := Spring.new()  # In x, how far it is from that share.
var _ball := Spring.new()  # Its offset is how far the camera has been pushed off the boom.
var _last_seen := Vector3.ZERO  # The anchor, when the camera last had sight of it.
var _hidden_for := 0.0


func _init(mode: String, radius: float, grace: float) -> void:
	_mode = mode
	_radius = radius
	_grace = grace


func advance(obstacles: Obstacles, aim: Vector3, wanted: Vector3, seconds: float) -> void:
	var radius := _radius + Maths.greater(SKIN, 2.0 * Maths.grain(aim))
	_obstacles = obstacles
	_last_boom = _boom
	jumped = false
	if _last_boom == null:
		_boom = Boom.new(obstacles, obstacles.first_anchor(aim, wanted, radius), wanted, radius)
		_start()
		return
	_boom = Boom.new(obstacles, obstacles.next_anchor(_last_boom.anchor, aim, radius), wanted, radius)
	if _mode == "snap":
		_snap(seconds)
	elif seconds > 0.0 and _mode == "smooth":
		_ease_along_boom(seconds)
		var base := _boom.at((_reach + _share.offset.x) * _boom.length)
		_roll(base, base, seconds)
	elif seconds > 0.0:
		var reacts := _outlasts_grace(0, _boom.anchor, wanted, _boom.contact != null, seconds)
		_roll(wanted, _boom.swing_clear() if reacts else wanted, seconds)
		_ball.offset = position - wanted


func _start() -> void:
	_jump()
	if _boom.contact != null:
		_blocked_for = [INF, INF, INF]
	if _mode == "slide":
		_ball.offset = position - _boom.wanted


# Whether to react to a contact on a boom: once it has hidden the subject for longer than the grace.
func _outlasts_grace(index: int, anchor: Vector3, eye: Vector3, touched: bool, seconds: float) -> bool:
	var limit := _grace + 0.000000001
	if not touched:
		_blocked_for[index] = 0.0
	elif _grace <= 0.0 or _blocked_for[index] > limit or _obstacles.blocks(anchor, eye):
		_blocked_for[index] += seconds
	return _blocked_for[index] > limit


# Goes straight to the first contact, and forgets any motion.
func _jump() -> void:
	var landing := _boom.at(_boom.reach)
	jumped = _last_boom != null and _obstacles.blocks(position, landing, 0.9 * _boom.radius)
	position = landing
	_reach = _boom.reach / _boom.length if _boom.length > 0.0 else 1.0
	_share = Spring.new()
	_ball = Spring.new()
	_last_seen = _boom.anchor
	_hidden_for = 0.0


# It may stay out behind an obstacle only if it can get there without going through one.
func _snap(seconds: float) -> void:
	var out := Maths.lesser(_last_boom.anchor.distance_to(position), _boom.length) if _reach < 1.0 else _boom.length
	var held := _boom.at(out)
	var blocked := _boom.reach < out - 2.0 * Maths.grain(held)
	var waits := _grace > 0.0 and not _outlasts_grace(0, _boom.anchor, held, blocked, seconds)
	if waits and blocked and not _obstacles.blocks(position, held, _boom.radius):
		position = held
	else:
		_jump()


# The boom as it will be so many steps from now, if the subject runs on and the camera keeps swinging.
func _foresee(steps: float) -> Boom:
	var yaw := Maths.yaw_of(_boom.direction)
	var swung := Maths.short_way(yaw - Maths.yaw_of(_last_boom.direction, yaw), 360.0) * steps
	var run := Maths.across(_boom.anchor - _last_boom.anchor, Vector3.UP) * steps
	var anchor := _boom.anchor + Maths.unit(run) * _obstacles.reach(_boom.anchor, _boom.anchor + run, _boom.radius)
	var turn := Maths.turn(Vector3.UP, Maths.within(swung, -MOST_FORESEEN_SWING, MOST_FORESEEN_SWING))
	return Boom.new(_obstacles, anchor, anchor + turn * (_boom.wanted - _boom.anchor), _boom.radius)


# Draws in quickly to the least room that there is now or soon, waits until that has passed, and lets out slowly.
func _ease_along_boom(seconds: float) -> void:
	var room := 1.0
	for index in range(FORESIGHT.size()):
		var coming: Boom = _boom if index == 0 else _foresee(FORESIGHT[index] / seconds)
		if _outlasts_grace(index, coming.anchor, coming.wanted, coming.reach < coming.length, seconds):
			room = Maths.lesser(room, coming.reach / coming.length)
	# With some slack, or rounding would decide whenever the room stays as it is.
	_held_for = 0.0 if room <= _reach + 1e-5 else _held_for + seconds
	var before := _reach
	_reach = Maths.lesser(room, _reach + (RECOVERY * seconds if _held_for > FORESIGHT[1] else 0.0))
	_share.offset.x -= _reach - before
	_share.advance(Vector3.ZERO, DRAWING_IN if _share.offset.x > 0.0 else LETTING_OUT, seconds)
	_share.offset.x = Maths.within(_share.offset.x, -_reach, 1.0 - _reach)


# Moves the camera as a ball, sprung to `goal` from a frame that rides on `base`, so that it has no lag of its own.
# A ball that has lost the subject goes round by where it last saw it, and jumps only if that fails.
func _roll(base: Vector3, goal: Vector3, seconds: float) -> void:
	if _hidden_for > _grace and _obstacles.blocks(position, goal, _boom.radius):
		var stride := Maths.lesser(position.distance_to(goal) + 0.5, position.distance_to(_last_seen))
		goal = position + Maths.unit(_last_seen - position) * stride
	_ball.offset -= goal - base
	_ball.advance(Vector3.ZERO, ROLLING, seconds)
	var slid := _obstacles.slide(position, goal + _ball.offset, _boom.radius)
	position = slid.position
	_ball.offset = position - base
	if slid.touched != null:
		var normal: Vector3 = slid.touched.normal
		_ball.velocity += normal * Maths.greater(0.0, -_ball.velocity.dot(normal))
	if not _obstacles.blocks(_boom.anchor, position):
		_last_seen = _boom.anchor
		_hidden_for = 0.0
		return
	_hidden_for += seconds
	if _hidden_for > _grace + PATIENCE:
		_jump()
