# Numbers, vectors and rotations, in names that Godot 3 and Godot 4 share. Angles are in degrees.
# A float is a double, but a Vector3 or a Basis holds float32.

const DEGREE := PI / 180.0
# A part of a unit vector that is smaller than this may be only float32's rounding.
const DUST := 0.00001


# Godot 3.2's own min, max and clamp round to float32.
static func lesser(a: float, b: float) -> float:
	return b if b < a else a


static func greater(a: float, b: float) -> float:
	return b if b > a else a


static func within(value: float, low: float, high: float) -> float:
	return lesser(greater(value, low), high)


# `value` brought into [0, period).
static func wrapped(value: float, period: float) -> float:
	return greater(0.0, value - period * floor(value / period)) if period > 0.0 else 0.0


# `value` brought to within half a period of 0.
static func short_way(value: float, period: float) -> float:
	return value - period * floor(value / period + 0.5)


# Coefficients come lowest power first.
static func polynomial(coefficients: Array, t: float) -> float:
	var sum := 0.0
	for power in range(coefficients.size() - 1, -1, -1):
		sum = sum * t + coefficients[power]
	return sum


static func derivative(coefficients: Array) -> Array:
	var slopes := []
	for power in range(1, coefficients.size()):
		slopes.append(power * coefficients[power])
	return slopes


# How many of the numbers in `sorted` are at most `value`.
static func count_up_to(sorted: Array, value: float) -> int:
	return sorted.bsearch(value, false)


# The angle that takes in `factor` times the width that `angle` does.
static func widen(angle: float, factor: float) -> float:
	return 2.0 * atan(factor * half_tan(angle)) / DEGREE


static func half_tan(angle: float) -> float:
	return tan(angle * DEGREE / 2.0)


# No less than the step between neighbouring float32 positions at `point`.
static func grain(point: Vector3) -> float:
	return 0.00000012 * (point.length() + 1.0)


static func vector(xyz: Dictionary) -> Vector3:
	return Vector3(xyz.x, xyz.y, xyz.z)


static func mix(a: Vector3, b: Vector3, share: float) -> Vector3:
	return a + (b - a) * share


static func unit(v: Vector3, otherwise: Vector3 = Vector3.ZERO) -> Vector3:
	var size := v.length()
	return v / size if size > 0.000000001 else otherwise


# The part of `v` at right angles to the unit vector `axis`.
static func across(v: Vector3, axis: Vector3) -> Vector3:
	return v - axis * v.dot(axis)


static func angle_between(a: Vector3, b: Vector3) -> float:
	return atan2(a.cross(b).length(), a.dot(b)) / DEGREE


# The horizontal direction that a yaw faces.
static func heading(yaw: float) -> Vector3:
	return Vector3(-sin(yaw * DEGREE), 0.0, -cos(yaw * DEGREE))


# The yaw of a unit direction, or `otherwise` where it points straight up or down.
static func yaw_of(direction: Vector3, otherwise: float = 0.0) -> float:
	if Vector2(direction.x, direction.z).length() < DUST:
		return otherwise
	return atan2(-direction.x, -direction.z) / DEGREE


static func basis_of(quaternion: Dictionary) -> Basis:
	var axis := vector(quaternion)
	return turn(axis, 2.0 * atan2(axis.length(), quaternion.w) / DEGREE)


# No turn at all about an axis of no length.
static func turn(axis: Vector3, angle: float) -> Basis:
	var direction := unit(axis)
	return Basis() if direction == Vector3.ZERO else Basis(direction, angle * DEGREE)


# Positive angles turn left, look up, and tip the top to the left.
static func rotation_of(yaw: float, pitch: float, roll: float = 0.0) -> Basis:
	return turn(Vector3.UP, yaw) * turn(Vector3.RIGHT, pitch) * turn(Vector3.BACK, roll)


# The shortest turn from one unit vector to another; between opposites, half a turn about `otherwise`.
static func swing(from: Vector3, to: Vector3, otherwise: Vector3) -> Basis:
	if (from + to).length() < DUST:
		return turn(otherwise, 180.0)
	return turn(from.cross(to), angle_between(from, to))


# The angle between two rotations. An arc cosine would lose small ones in float32.
static func angle_apart(a: Basis, b: Basis) -> float:
	var squared := a.x.distance_squared_to(b.x) + a.y.distance_squared_to(b.y) + a.z.distance_squared_to(b.z)
	return 2.0 * asin(lesser(sqrt(squared / 8.0), 1.0)) / DEGREE
