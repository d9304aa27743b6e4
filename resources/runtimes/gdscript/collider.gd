# Keeps one camera out of the world's obstacles, in the mode "snap", "smooth" or "slide".

const Boom = preload("boom.gd")
const Chase = preload("chase.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")
const Spring = preload("spring.gd")

# A gap in metres between the probe and any surface, so that rounding errors never put the probe inside geometry.
const SKIN := 0.001
const FORESIGHT := [0.0, 0.2, 0.45]  # How many seconds ahead the "smooth" mode probes the boom.
const MOST_FORESEEN_SWING := 50.0
const DRAWING_IN := 150.0  # This constant and the next two are spring stiffnesses, in 1/s^2.
const LETTING_OUT := 10.0
const ROLLING := 80.0
const RECOVERY := 2.0  # How fast the camera's goal moves back out, in boom lengths per second.
const PATIENCE := 1.5  # Seconds beyond the grace period for which the subject may be hidden before the camera jumps.

var position := Vector3.ZERO
var jumped := false  # Whether the last step jumped past an obstacle instead of going around it.

var min_distance := 0.0
var chases := false  # Whether smooth collision steers the camera, in place of drawing it along the boom.

var _mode: String
var _radius: float
var _grace: float
var _obstacles: Obstacles
var _straight: Boom  # The boom to where the body wants the camera.
var _boom: Boom  # The same, or one that has been swung to where there is room.
var _last_boom: Boom
var _chase: Chase
var _blocked_for := [0.0, 0.0, 0.0]  # Seconds for which the boom has been blocked, for each entry of FORESIGHT.
var _reach := 1.0  # The fraction of the boom's length that the camera is moving towards.
var _held_for := 0.0  # Seconds for which the boom has had more clearance than `_reach` uses.
var _share := Spring.new()  # The offset's x is the camera's fraction of the boom's length, minus `_reach`.
var _ball := Spring.new()  # This spring's offset is how far the camera has been pushed off the boom.
var _last_seen := Vector3.ZERO  # Where the anchor was when the camera last had a clear view of it.
var _hidden_for := 0.0


func _init(mode: String, radius: float, grace: float) -> void:
	_mode = mode
	_radius = radius
	_grace = grace


# Takes new settings, and carries on.
func retune(radius: float, grace: float) -> void:
	_radius = radius
	_grace = grace
	if _chase != null:
		_chase.grace = grace


func advance(obstacles: Obstacles, aim: Vector3, wanted: Vector3, seconds: float) -> void:
	var radius := _radius + Maths.greater(SKIN, 2.0 * Maths.grain(aim))
	_obstacles = obstacles
	_last_boom = _straight
	jumped = false
	if _last_boom == null:
		position = wanted
		_straight = Boom.new(obstacles, obstacles.first_anchor(aim, wanted, radius), wanted, radius)
	else:
		_straight = Boom.new(obstacles, obstacles.next_anchor(_last_boom.anchor, aim, radius), wanted, radius)
	var anchor := _straight.anchor
	var least := Maths.lesser(min_distance + Maths.lesser(aim.distance_to(anchor), radius), aim.distance_to(wanted))
	var cramped: bool = _straight.contact != null and _straight.reach < least and min_distance > 0.0
	_boom = Boom.new(obstacles, anchor, _straight.with_room(least, position), radius) if cramped else _straight
	if _last_boom == null:
		_start()
	elif _mode == "snap":
		_snap(seconds)
	elif seconds > 0.0 and _mode == "smooth" and chases:
		_chase.refuge = null
		_chase.last_seen = null
		if cramped:
			_chase.refuge = _boom.at(_boom.reach)
		if _hidden_for > _grace:
			_chase.last_seen = _last_seen
		_chase.hurries = _hidden_for > _grace + 0.6 and obstacles.blocks(position, anchor, 0.5 * radius)
		position = _chase.steer(obstacles, position, _last_boom, _straight, seconds)
		_jump_if_lost(seconds)
	elif seconds > 0.0 and _mode == "smooth":
		_ease_along_boom(0.0 if cramped else _straight.reach, seconds)
		var base := _straight.at((_reach + _share.offset.x) * _straight.length)
		_roll(base, _boom.at(_boom.reach) if cramped else base, seconds)
	elif seconds > 0.0:
		var reacts := _outlasts_grace(0, anchor, _boom.wanted, _boom.contact != null, seconds)
		_roll(wanted, _boom.swing_clear() if reacts else _boom.wanted, seconds)
		_ball.offset = position - wanted
	if min_distance > 0.0:
		_keep_away(Maths.lesser(least, _straight.length))


func _start() -> void:
	_jump()
	if _boom.contact != null:
		_blocked_for = [INF, INF, INF]
	if _mode == "slide":
		_ball.offset = position - _straight.wanted


# Pushes a camera that has come nearer than `least` metres back out, as far as there is room.
func _keep_away(least: float) -> void:
	if position.distance_to(_boom.anchor) >= least - 2.0 * Maths.grain(position):
		return
	var away := Maths.unit(position - _boom.anchor, _boom.direction) * least
	var out := Boom.new(_obstacles, _boom.anchor, _boom.anchor + away, _boom.radius)
	var goal: Vector3 = out.wanted if out.contact == null else out.with_room(least, position)
	var pushed: Vector3 = _obstacles.slide(position, goal, _boom.radius).position
	_ball.offset += pushed - position
	position = pushed


# Updates the time for which the boom has been blocked, and returns whether the camera should react. The camera reacts
# once an obstacle has hidden the subject for longer than the grace period.
func _outlasts_grace(index: int, anchor: Vector3, eye: Vector3, touched: bool, seconds: float) -> bool:
	var limit := _grace + 0.000000001
	if not touched:
		_blocked_for[index] = 0.0
	elif _grace <= 0.0 or _blocked_for[index] > limit or _obstacles.blocks(anchor, eye):
		_blocked_for[index] += seconds
	return _blocked_for[index] > limit


# Moves the camera straight to the probe's first contact, or to the end of a clear boom, and clears any motion.
func _jump() -> void:
	var landing := _boom.at(_boom.reach)
	jumped = _last_boom != null and _obstacles.blocks(position, landing, 0.9 * _boom.radius)
	position = landing
	_reach = _boom.reach / _boom.length if _boom.length > 0.0 else 1.0
	_share = Spring.new()
	_ball = Spring.new()
	_chase = Chase.new(_reach, _grace)
	_last_seen = _boom.anchor
	_hidden_for = 0.0


# During the grace period the camera may stay behind an obstacle, but only if it can reach that position without passing
# through geometry.
func _snap(seconds: float) -> void:
	var out := Maths.lesser(_last_boom.anchor.distance_to(position), _boom.length) if _reach < 1.0 else _boom.length
	var held := _boom.at(out)
	var blocked := _boom.reach < out - 2.0 * Maths.grain(held)
	var waits := _grace > 0.0 and not _outlasts_grace(0, _boom.anchor, held, blocked, seconds)
	if waits and blocked and not _obstacles.blocks(position, held, _boom.radius):
		position = held
	else:
		_jump()


# Predicts the boom `steps` steps from now, assuming that the subject keeps moving and the camera keeps swinging.
func _foresee(steps: float) -> Boom:
	var yaw := Maths.yaw_of(_straight.direction)
	var swung := Maths.short_way(yaw - Maths.yaw_of(_last_boom.direction, yaw), 360.0) * steps
	var run := Maths.across(_boom.anchor - _last_boom.anchor, Vector3.UP) * steps
	var anchor := _boom.anchor + Maths.unit(run) * _obstacles.reach(_boom.anchor, _boom.anchor + run, _boom.radius)
	var turn := Maths.turn(Vector3.UP, Maths.within(swung, -MOST_FORESEEN_SWING, MOST_FORESEEN_SWING))
	return Boom.new(_obstacles, anchor, anchor + turn * (_straight.wanted - _boom.anchor), _boom.radius)


# Eases the camera along the boom. The camera pulls in quickly to the smallest present or predicted clearance, waits
# until the obstacle has passed, and then moves back out slowly.
func _ease_along_boom(reach: float, seconds: float) -> void:
	var room := 1.0
	for index in range(FORESIGHT.size()):
		var coming: Boom = _straight if index == 0 else _foresee(FORESIGHT[index] / seconds)
		var metres: float = reach if index == 0 else coming.reach
		if _outlasts_grace(index, coming.anchor, coming.wanted, metres < coming.length, seconds):
			room = Maths.lesser(room, metres / coming.length)
	# Without the tolerance, rounding errors would decide this test whenever the clearance is constant.
	_held_for = 0.0 if room <= _reach + 1e-5 else _held_for + seconds
	var before := _reach
	_reach = Maths.lesser(room, _reach + (RECOVERY * seconds if _held_for > FORESIGHT[1] else 0.0))
	_share.offset.x -= _reach - before
	_share.advance(Vector3.ZERO, DRAWING_IN if _share.offset.x > 0.0 else LETTING_OUT, seconds)
	_share.offset.x = Maths.within(_share.offset.x, -_reach, 1.0 - _reach)


# Moves the camera as a sphere that slides along surfaces, pulled to `goal` by a spring. The spring acts on the offset
# from `base`, so the movement of `base` adds no lag. A camera that has lost sight of the subject detours by way of
# where it last saw the subject, and jumps only if that fails.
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
	_jump_if_lost(seconds)


# Notes whether the camera can see the anchor, and jumps if it has not for too long.
func _jump_if_lost(seconds: float) -> void:
	if not _obstacles.blocks(_boom.anchor, position):
		_last_seen = _boom.anchor
		_hidden_for = 0.0
		return
	_hidden_for += seconds
	if _hidden_for > _grace + PATIENCE:
		_jump()
