# The way that a camera travels in one blend: a straight line or an arc round the pivot, with a smooth bulge added.

const BlendEnds = preload("blend_ends.gd")
const Maths = preload("maths.gd")

var arcs: bool
var extra_turn: float  # 360 or -360 for an arc that goes the long way round.
var early := Vector3.ZERO  # This and `late` are the inner control points of the bulge, which is a cubic Bézier curve.
var late := Vector3.ZERO

var _gap := 0.0


func _init(is_arc: bool, turn: float = 0.0) -> void:
	arcs = is_arc
	extra_turn = turn


# Forgets which way the path has gone round, so that it can be travelled again.
func rewind() -> void:
	_gap = 0.0


# The position at a weight from 0 to 1. Call this in order of time.
func at(ends: BlendEnds, weight: float) -> Vector3:
	var bulge := Maths.mix(early, late, weight) * (3.0 * weight * (1.0 - weight))
	if not arcs:
		return Maths.mix(ends.from, ends.to, weight) + bulge
	var from := ends.from - ends.from_pivot
	var to := ends.to - ends.to_pivot
	var from_yaw := Maths.yaw_of(Maths.unit(from), Maths.yaw_of(Maths.unit(to)))
	_gap += Maths.short_way(Maths.yaw_of(Maths.unit(to), from_yaw) - from_yaw - _gap, 360.0)
	var pitch := Maths.between(Maths.pitch_of(from), Maths.pitch_of(to), weight)
	var way := -Maths.rotation_of(from_yaw + (_gap + extra_turn) * weight, pitch).z
	return ends.pivot_at(weight) + (bulge + way * Maths.between(from.length(), to.length(), weight))
