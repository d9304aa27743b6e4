# Helpers for numbers, vectors and rotations, using only names that Godot 3 and Godot 4 share. Angles are in degrees. A
# GDScript float is a double, but a Vector3 or a Basis holds float32.

const DEGREE := PI / 180.0
# A component of a unit vector that is smaller than this may be only float32 rounding error.
const DUST := 0.00001
# Two times that are less than this many seconds apart count as the same, so rounding never moves a cut by a frame.
const SAME_INSTANT := 0.000000001


# `lesser`, `greater` and `within` replace min, max and clamp, which round to float32 in Godot 3.2.
static func lesser(a: float, b: float) -> float:
	return b if b < a else a


static func greater(a: float, b: float) -> float:
	return b if b > a else a


static func within(value: float, low: float, high: float) -> float:
	return lesser(greater(value, low), high)


static func between(a: float, b: float, share: float) -> float:
	return a + (b - a) * share


# Returns a blend's weight, from 0 to 1, once the fraction `progress` of its time has passed.
static func eased(progress: float, curve: String = "inOut") -> float:
	var p := within(progress, 0.0, 1.0)
	if curve == "linear":
		return p
	if curve == "in":
		return p * p
	return p * (2.0 - p) if curve == "out" else p * p * (3.0 - 2.0 * p)


# Wraps `value` into [0, period).
static func wrapped(value: float, period: float) -> float:
	return greater(0.0, value - period * floor(value / period)) if period > 0.0 else 0.0


# Wraps `value` to within half a period of 0.
static func short_way(value: float, period: float) -> float:
	return value - period * floor(value / period + 0.5)


# Evaluates a polynomial at `t`. The coefficients come lowest power first.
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


# The field of view that covers `factor` times the width that `angle` covers. Both are in degrees.
static func widen(angle: float, factor: float) -> float:
	return 2.0 * atan(factor * half_tan(angle)) / DEGREE


static func half_tan(angle: float) -> float:
	return tan(angle * DEGREE / 2.0)


# Returns an upper bound on the spacing between neighbouring float32 positions at `point`.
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


# The yaw of a unit direction in degrees, or `otherwise` if the direction points straight up or down.
static func yaw_of(direction: Vector3, otherwise: float = 0.0) -> float:
	if Vector2(direction.x, direction.z).length() < DUST:
		return otherwise
	return atan2(-direction.x, -direction.z) / DEGREE


static func pitch_of(direction: Vector3) -> float:
	return atan2(direction.y, Vector2(direction.x, direction.z).length()) / DEGREE


# Returns a rotation's {yaw, pitch, roll}. For a view straight up or down, the whole turn is given as yaw.
static func angles_of(rotation: Basis) -> Dictionary:
	var yaw := yaw_of(-rotation.z, yaw_of(Vector3.UP.cross(rotation.x)))
	var level := heading(yaw - 90.0)
	var roll: float = atan2(rotation.z.dot(level.cross(rotation.x)), level.dot(rotation.x)) / DEGREE
	return {"yaw": yaw, "pitch": pitch_of(-rotation.z), "roll": roll}


static func basis_of(quaternion: Dictionary) -> Basis:
	var axis := vector(quaternion)
	return turn(axis, 2.0 * atan2(axis.length(), quaternion.w) / DEGREE)


# Returns a rotation of `angle` degrees about `axis`, or no rotation if the axis has zero length.
static func turn(axis: Vector3, angle: float) -> Basis:
	var direction := unit(axis)
	return Basis() if direction == Vector3.ZERO else Basis(direction, angle * DEGREE)


# Makes a rotation from angles in degrees. Positive yaw turns left, positive pitch looks up, and positive roll tips the
# camera's top to the left.
static func rotation_of(yaw: float, pitch: float, roll: float = 0.0) -> Basis:
	return turn(Vector3.UP, yaw) * turn(Vector3.RIGHT, pitch) * turn(Vector3.BACK, roll)


# The shortest rotation from one unit vector to another. For opposite vectors, the result is a half turn about
# `otherwise`.
static func swing(from: Vector3, to: Vector3, otherwise: Vector3) -> Basis:
	if (from + to).length() < DUST:
		return turn(otherwise, 180.0)
	return turn(from.cross(to), angle_between(from, to))


# The angle between two rotations. An arc sine is used because an arc cosine would lose small angles in float32.
static func angle_apart(a: Basis, b: Basis) -> float:
	var squared := a.x.distance_squared_to(b.x) + a.y.distance_squared_to(b.y) + a.z.distance_squared_to(b.z)
	return 2.0 * asin(lesser(sqrt(squared / 8.0), 1.0)) / DEGREE
