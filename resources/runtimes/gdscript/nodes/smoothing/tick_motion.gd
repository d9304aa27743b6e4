## Measures how a node moves and turns in physics ticks, and says where it was part of a tick ago. Whatever the node
## does outside the ticks is not measured, and so shows at once.

## A tick's move is a teleport if it is longer than these metres, and differs by as much from the move before.
const LONGEST: float = 1.0

var node: Node3D
## Whether the latest tick left anything to smooth.
var has_moved: bool
## The move in the latest tick.
var move: Vector3

var _start: Transform3D
var _has_start: bool
var _turns: bool
var _turn_back: Quaternion


func _init(measured: Node3D) -> void:
	node = measured


## Call this before a frame's ticks.
func begin() -> void:
	_start = node.global_transform
	_has_start = true


## Call this after a frame's ticks, with their number.
func end(ticks: int) -> void:
	if not _has_start:
		return
	var now: Transform3D = node.global_transform
	var before: Vector3 = move
	move = (now.origin - _start.origin) / ticks
	has_moved = now != _start and (move.length() <= LONGEST or move.distance_to(before) * ticks <= LONGEST)
	_turns = has_moved and now.basis != _start.basis and _has_rotation(now.basis) and _has_rotation(_start.basis)
	if _turns:
		var whole: Quaternion = _start.basis.get_rotation_quaternion() * now.basis.get_rotation_quaternion().inverse()
		_turn_back = Quaternion.IDENTITY.slerp(whole.normalized(), 1.0 / ticks)


## Takes a share of the latest tick's motion off a transform.
func rewind(now: Transform3D, share: float) -> Transform3D:
	now.origin -= move * share
	if _turns:
		now.basis = Basis(Quaternion.IDENTITY.slerp(_turn_back, share)) * now.basis
	return now


# A game may hide a part by scaling it to nothing.
static func _has_rotation(basis: Basis) -> bool:
	return basis.is_finite() and absf(basis.determinant()) > 1e-15
