## What a game has asked of a node, kept for whichever live camera or director the node runs, now or later.

const Character = preload("character.gd")
const LiveBase = preload("../live_base.gd")
const Player = preload("player.gd")

## The live camera or the director, or null.
var runner: LiveBase
## What every `shift` has done to the world.
var shifted: Transform3D

var _shake_scale: float = 1.0
var _fov_offset: float
var _parameters: Dictionary = {}
var _view: Vector2 = Vector2.INF  # A view that was set while there was no runner.
var _locked: Node3D
var _locked_rise: Vector3


func give_to(next: LiveBase) -> void:
	runner = next
	if runner == null:
		return
	set_options(_shake_scale, _fov_offset)
	for name: String in _parameters:
		var value: float = _parameters[name]
		var _is_bound: bool = runner.set_parameter(name, value)
	if shifted != Transform3D.IDENTITY:
		runner.shift(shifted.origin, rad_to_deg(shifted.basis.get_euler().y))
	runner.set_view(_view.x, _view.y)
	_view = Vector2.INF


func set_options(shake_scale: float, fov_offset: float) -> void:
	_shake_scale = shake_scale
	_fov_offset = fov_offset
	if runner != null:
		runner.shake_scale = shake_scale
		runner.fov_offset = fov_offset


func set_parameter(name: String, value: float) -> void:
	if is_finite(value):
		_parameters[name] = value
		var _is_bound: bool = runner != null and runner.set_parameter(name, value)


func set_view(yaw: float, pitch: float) -> void:
	if runner != null:
		runner.set_view(yaw, pitch)
	elif is_finite(yaw + pitch):
		_view = Vector2(yaw, pitch)


## The world turns about `centre`.
func shift(centre: Vector3, offset: Vector3, yaw: float) -> void:
	var turn: Basis = Basis(Vector3.UP, deg_to_rad(yaw))
	shifted = Transform3D(turn, centre + offset - turn * centre) * shifted
	if runner != null:
		runner.shift(offset, yaw)


## A body is looked at in the middle of its shapes, and any other node at its origin.
func lock_on(node: Node3D) -> void:
	if not is_same(node, _locked):
		_locked = node
		var has_shapes: bool = node is PhysicsBody3D and node.is_inside_tree()
		_locked_rise = Vector3.UP * Player.box_of(node).get_center().y if has_shapes else Vector3.ZERO


## Tells the runner where the node that is locked on to is. Returns false, and lets go, if there is none any longer.
func renew_lock() -> bool:
	if is_instance_valid(_locked) and _locked.is_inside_tree():
		runner.lock_on_point(Character.as_drawn(_locked).origin + _locked_rise)
		return true
	_locked = null
	var _has_let_go: bool = runner.lock_on(null)
	return false
