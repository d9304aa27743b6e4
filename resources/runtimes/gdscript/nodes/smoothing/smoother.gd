## Stands in for Godot's physics interpolation, for one character that moves on physics ticks. It gives the cameras a
## pose that is up to a tick behind, and has the character drawn there. Drop it when the character leaves the tree.

const DrawnParts = preload("drawn_parts.gd")
const TickMotion = preload("tick_motion.gd")

## This is false while the character moves outside the ticks only, and so is not smoothed.
var is_on_ticks: bool = true

var _motion: TickMotion
var _parts: DrawnParts
var _is_simulated: bool  # Whether the physics server moves the character, which it does before a tick is announced.
var _ticks_so_far: int
var _ticks: int  # How many came before this frame.
var _place: Vector3  # At the latest read.
var _viewer: Camera3D  # The camera that has been given a smoothed pose in this frame, or null.
var _share: float  # Of a tick, by which that pose is behind.


## `mover` is the node that the cameras follow, `root` the character's topmost node, and `body` its body or null.
func _init(mover: Node3D, root: Node, body: Node3D) -> void:
	_motion = TickMotion.new(mover)
	_parts = DrawnParts.new(root, _motion)
	_place = mover.global_position
	var carrier: Node = mover if body == null else body
	while carrier != null and not _is_simulated:
		_is_simulated = carrier is RigidBody3D or carrier is AnimatableBody3D
		carrier = carrier.get_parent()
	var _error: int = mover.get_tree().physics_frame.connect(_on_tick)
	_error = mover.get_tree().process_frame.connect(_on_frame)
	_error = RenderingServer.frame_pre_draw.connect(_on_draw)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_parts.restore()


## Returns where the character is drawn in this frame, given where it is `now`. One that `has_jumped` is drawn just
## there until the next tick. The parts go along only if `viewer` is current, since another camera would see them shake.
func read(now: Transform3D, has_jumped: bool, viewer: Camera3D) -> Transform3D:
	if now.origin != _place:
		is_on_ticks = _motion.has_moved or (_ticks > 0 and _motion.move != Vector3.ZERO)
		has_jumped = has_jumped or now.origin.distance_to(_place + _motion.move * _ticks) > TickMotion.LONGEST
		_place = now.origin
	if _is_simulated:
		_motion.begin()
	if has_jumped:
		_motion.has_moved = false
	if not _motion.has_moved:
		return now
	_viewer = viewer
	_share = 1.0 - clampf(Engine.get_physics_interpolation_fraction(), 0.0, 1.0)
	return _motion.rewind(now, _share)


func _on_tick() -> void:
	_ticks_so_far += 1
	if _ticks_so_far == 1 and not _is_simulated:
		_motion.begin()
		_parts.begin()


func _on_frame() -> void:
	_viewer = null
	_parts.restore()
	_ticks = _ticks_so_far
	_ticks_so_far = 0
	if _ticks > 0:
		_motion.end(_ticks)
		if _motion.has_moved:
			_parts.end(_ticks)


func _on_draw() -> void:
	if _is_simulated:
		_parts.begin()
	if is_instance_valid(_viewer) and _viewer.is_inside_tree() and _viewer.current:
		_parts.displace(_share)
