## Keeps track of where the player or a member of the cast stands. It works out which nodes are the character's only
## when they change, so that a frame costs one read of a transform.

## The character's bodies may have changed.
signal changed

const LeapDetector = preload("../base/leap_detector.gd")
const Player = preload("player.gd")
const Smoother = preload("smoothing/smoother.gd")

## The node that the game named. It may have been freed.
var node: Node3D
## Where the character is drawn, or last was in the tree. The directions have the node's scale.
var feet: Vector3
var forward: Vector3 = Vector3.FORWARD
var up: Vector3 = Vector3.UP
## The same as one transform, which faces along -Z.
var pose: Transform3D:
	get:
		return Transform3D(forward.cross(up), up, -forward, feet)
var bodies: Array[RID] = []
## Whether `bone` is where the character's aim bone is drawn.
var has_bone: bool
var bone: Vector3
## Whether the latest read smoothed the character in place of Godot.
var is_smoothed: bool

var _turn: Basis
var _ahead: Vector3
var _root: Node
var _mover: Node3D
var _body: Node3D
var _has_body: bool
var _drop: Vector3
var _is_surveyed: bool
var _tree: SceneTree = Engine.get_main_loop()
var _bone_name: String
var _skeleton: Skeleton3D
var _bone_index: int
var _tick: int  # The physics tick of the latest read, and where the character then really was.
var _place: Vector3
var _moves_between_ticks: int  # For how many frames in a row that had no tick the character has moved.
var _move: Vector3  # The latest in one tick.
var _can_interpolate: bool = ClassDB.class_has_method(&"Node3D", &"get_global_transform_interpolated")
var _has_jumped: bool = true
var _jumped_in: int
var _moved_in: int  # A character that has stood still since this tick can be followed in every frame.
var _smoother: Smoother


func _init(named: Node3D, forward_axis: int) -> void:
	node = named
	_turn = Player.TURNS[forward_axis]
	_ahead = -_turn.z
	var _added: int = _tree.node_added.connect(_on_tree_changed)
	var _removed: int = _tree.node_removed.connect(_on_tree_changed)


## Where a node is in this frame's picture. Godot 4.3 interpolates only in 2D.
static func as_drawn(shown: Node3D) -> Transform3D:
	var can_interpolate: bool = shown.has_method(&"get_global_transform_interpolated")
	return shown.get_global_transform_interpolated() if can_interpolate else shown.global_transform


## Looks for a bone of this name in the character's skeletons. An empty name is for none.
func aim_at(bone_name: String) -> void:
	_is_surveyed = _is_surveyed and bone_name == _bone_name
	_bone_name = bone_name


## Says that the character has been put somewhere else, so that it is not read as being on its way there.
func jump() -> void:
	_has_jumped = true


## Brings the pose up to date in a frame of `delta` seconds, and returns the seconds that the pose has moved on by. If
## Godot does not interpolate a character that moves on physics ticks, the character is smoothed for `viewer`. With no
## viewer, the seconds are then those of the frame's ticks.
func read(delta: float, viewer: Camera3D = null) -> float:
	if not _is_surveyed and not _survey():
		return delta
	var now: Transform3D = _mover.get_global_transform()
	var tick: int = Engine.get_physics_frames()
	var real: Vector3 = now.origin
	var is_interpolated: bool = _tree.is_physics_interpolation_enabled() and _can_interpolate
	if viewer and not is_interpolated:
		if not _smoother:
			_smoother = Smoother.new(_mover, _root, _body)
		now = _smoother.read(now, _has_jumped, viewer)
		_has_jumped = false
		is_smoothed = _smoother.is_on_ticks
	elif _smoother:
		_stop_smoothing()
	if is_interpolated:
		# Godot draws a character that has teleported as streaking there during the tick, unless the game resets it.
		# That would be a leap in each frame, so the character is taken to have arrived at once.
		if real != _place or _has_jumped:
			var ticks: int = maxi(tick - _tick, 1)
			if _has_jumped or real.distance_to(_place + _move * ticks) > LeapDetector.LEAST_METRES:
				_jumped_in = tick
			_move = Vector3.ZERO if _has_jumped else (real - _place) / ticks
			_has_jumped = false
		if tick != _jumped_in:
			now = _mover.get_global_transform_interpolated()
	elif is_smoothed or (real == _place and tick - _moved_in > 1):
		_moves_between_ticks = 0
	elif tick == _tick:
		_moves_between_ticks = _moves_between_ticks + 1 if real != _place else 0
		delta = delta if _moves_between_ticks > 1 else 0.0
	elif _moves_between_ticks <= 1:
		var length: float = _mover.get_physics_process_delta_time()
		delta = minf((tick - _tick) * length, delta + length)
	if real != _place:
		_moved_in = tick
	_tick = tick
	_place = real
	if has_bone:
		bone = _skeleton.global_transform * _skeleton.get_bone_global_pose(_bone_index).origin + (now.origin - real)
	feet = now.origin - _drop
	forward = now.basis * _ahead
	up = now.basis.y
	return delta


## Stands the character somewhere. Its body goes there, and the node that the game named is turned.
func place(spot: Vector3, facing: Vector3) -> void:
	if not _is_surveyed and not _survey():
		return
	var shift: Vector3 = spot + _drop - _mover.global_position
	if _body != null and not _mover.is_ancestor_of(_body):
		_body.global_position += shift
	if _body != _mover and (_body == null or not _body.is_ancestor_of(_mover)):
		_mover.global_position += shift
	var size: Basis = Basis.from_scale(_mover.global_basis.get_scale())
	_mover.global_basis = Basis.looking_at(facing) * _turn.transposed() * size
	_has_jumped = true
	# A character that is placed on drawn frames must be drawn just there.
	if not Engine.is_in_physics_frame():
		_mover.reset_physics_interpolation()
		if _body != null:
			_body.reset_physics_interpolation()


## Whether a node is the character, or one of its parts.
func has_part(other: Node) -> bool:
	return (_is_surveyed or _survey()) and (other == _root or _root.is_ancestor_of(other))


## The nodes that `place` moves.
func placed_nodes() -> Array[Node3D]:
	var nodes: Array[Node3D] = []
	if _is_surveyed or _survey():
		nodes.append(_mover)
		if _body != null and _body != _mover:
			nodes.append(_body)
	return nodes


func _survey() -> bool:
	if not is_instance_valid(node) or not node.is_inside_tree():
		return false
	var root: Node = Player.root_of(node)
	if root != _root:
		_stop_smoothing()
	_root = root
	# The node that moves is chosen once, so that a ball which the character throws is not taken for its body.
	if not is_instance_valid(_mover) or not _mover.is_inside_tree() or (_has_body and not is_instance_valid(_body)):
		_stop_smoothing()
		_mover = Player.mover_of(node)
		_body = Player.body_of(node)
		_has_body = _body != null
		_drop = Vector3.UP * Player.drop_of(node)
	bodies = Player.bodies_of(node)
	_find_bone()
	_is_surveyed = true
	changed.emit()
	return true


# Godot's importers replace the colons and slashes in a bone's name.
func _find_bone() -> void:
	has_bone = false
	if _bone_name == "":
		return
	for skeleton: Skeleton3D in _root.find_children("*", "Skeleton3D", true, false):
		_skeleton = skeleton
		_bone_index = maxi(skeleton.find_bone(_bone_name), skeleton.find_bone(_bone_name.validate_node_name()))
		has_bone = _bone_index >= 0
		if has_bone:
			return


func _stop_smoothing() -> void:
	_smoother = null
	is_smoothed = false


func _on_tree_changed(other: Node) -> void:
	if _smoother and other == _mover:
		_stop_smoothing()
	if _is_surveyed:
		var is_part: bool = (Player.can_collide(other) or other is Skeleton3D) and _root.is_ancestor_of(other)
		_is_surveyed = not (is_part or other == _mover or other == _root)
