## Interpolates a rotation over the frames of one blend as a tripod's head would turn, so that a level horizon stays
## level. Each angle begins by going the short way round, and keeps to that direction.

const Maths = preload("maths.gd")

## The roll of the latest result.
var roll: float

var _yaw_gap: float
var _roll_gap: float


func restart() -> void:
	_yaw_gap = 0.0
	_roll_gap = 0.0


func between(from: Basis, to: Basis, weight: float) -> Basis:
	var a: Vector3 = Maths.angles_of(from)
	var b: Vector3 = Maths.angles_of(to)
	_yaw_gap += Maths.short_way(b.y - a.y - _yaw_gap, 360.0)
	_roll_gap += Maths.short_way(b.z - a.z - _roll_gap, 360.0)
	roll = a.z + weight * _roll_gap
	return Maths.rotation_of(a.y + weight * _yaw_gap, lerpf(a.x, b.x, weight), roll)
