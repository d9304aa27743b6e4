# Where the two cameras of a blend are in one frame, and the points that they look at.

const Maths = preload("maths.gd")

var from: Vector3
var to: Vector3
var from_pivot: Vector3
var to_pivot: Vector3


func pivot_at(weight: float) -> Vector3:
	return Maths.mix(from_pivot, to_pivot, weight)


# Interpolates each point towards other ends, or extrapolates it for a `share` over 1.
func towards(other, share: float):
	var ends = get_script().new()
	ends.from = Maths.mix(from, other.from, share)
	ends.to = Maths.mix(to, other.to, share)
	ends.from_pivot = Maths.mix(from_pivot, other.from_pivot, share)
	ends.to_pivot = Maths.mix(to_pivot, other.to_pivot, share)
	return ends
