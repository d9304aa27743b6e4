## The way that a camera travels in one blend: a straight line or an arc round the pivot, with a smooth bulge added.

const Maths = preload("../base/maths.gd")


## Where the two cameras of a blend are in one frame, and the points that they look at.
class Ends:
	var from: Vector3
	var to: Vector3
	var from_pivot: Vector3
	var to_pivot: Vector3

	func pivot_at(weight: float) -> Vector3:
		return from_pivot.lerp(to_pivot, weight)

	func carry(by: Transform3D) -> void:
		from = by * from
		to = by * to
		from_pivot = by * from_pivot
		to_pivot = by * to_pivot

	## Puts each point a `share` of the way from its place in `a` to its place in `b`. The share may be outside 0 to 1.
	func interpolate(a: Ends, b: Ends, share: float) -> void:
		from = a.from.lerp(b.from, share)
		to = a.to.lerp(b.to, share)
		from_pivot = a.from_pivot.lerp(b.from_pivot, share)
		to_pivot = a.to_pivot.lerp(b.to_pivot, share)


var arcs: bool
## 360 or -360 for an arc that goes the long way round.
var extra_turn: float
## This and `late` are the inner control points of the bulge, which is a cubic Bézier curve.
var early: Vector3
var late: Vector3

var _gap: float


## Gives the path a shape, ready to be travelled from its start.
func shape(is_arc: bool, turn: float, early_bulge: Vector3, late_bulge: Vector3) -> void:
	arcs = is_arc
	extra_turn = turn
	early = early_bulge
	late = late_bulge
	_gap = 0.0


## The position at a weight from 0 to 1. Call this in order of time.
func at(ends: Ends, weight: float) -> Vector3:
	var bulge: Vector3 = Vector3.ZERO.bezier_interpolate(early, late, Vector3.ZERO, weight)
	if not arcs:
		return ends.from.lerp(ends.to, weight) + bulge
	var from: Vector3 = ends.from - ends.from_pivot
	var to: Vector3 = ends.to - ends.to_pivot
	var from_yaw: float = Maths.yaw_of(from.normalized(), Maths.yaw_of(to.normalized()))
	_gap += Maths.short_way(Maths.yaw_of(to.normalized(), from_yaw) - from_yaw - _gap, 360.0)
	var pitch: float = lerpf(Maths.pitch_of(from), Maths.pitch_of(to), weight)
	var way: Vector3 = -Maths.rotation_of(from_yaw + (_gap + extra_turn) * weight, pitch).z
	return ends.pivot_at(weight) + (bulge + way * lerpf(from.length(), to.length(), weight))
