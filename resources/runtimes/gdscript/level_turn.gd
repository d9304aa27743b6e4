# Interpolates a rotation over the frames of one blend as a tripod's head would turn, so that a level horizon stays
# level. Each angle begins by going the short way round, and keeps to that direction.

const Maths = preload("maths.gd")

var roll := 0.0  # In the latest result.

var _yaw_gap := 0.0
var _roll_gap := 0.0


func between(from: Basis, to: Basis, weight: float) -> Basis:
	var a := Maths.angles_of(from)
	var b := Maths.angles_of(to)
	_yaw_gap += Maths.short_way(b.yaw - a.yaw - _yaw_gap, 360.0)
	_roll_gap += Maths.short_way(b.roll - a.roll - _roll_gap, 360.0)
	roll = a.roll + weight * _roll_gap
	return Maths.rotation_of(a.yaw + weight * _yaw_gap, Maths.between(a.pitch, b.pitch, weight), roll)
