## The few operations on angles and directions that Godot lacks. Angles are in degrees. A GDScript float is a double,
## but a Vector3 or a Basis holds float32.

enum Ease { IN_OUT, LINEAR, IN, OUT }

## The name of each Ease in an export.
const EASES: Array[String] = ["inOut", "linear", "in", "out"]
const DEGREE: float = PI / 180.0
## A component of a unit vector that is smaller than this may be only float32 rounding error.
const DUST: float = 0.00001
## The spacing between neighbouring float32 numbers is at most this share of their size.
const GRAIN: float = 0.00000012
## Two times that are less than this many seconds apart count as the same, so rounding never moves a cut by a frame.
const SAME_INSTANT: float = 0.000000001
## Costs that differ by less than this are equal, so that every runtime chooses alike whatever its rounding.
const TIE: float = 0.003
const LOG_2: float = log(2.0)


## Returns a blend's weight, from 0 to 1, once the fraction `progress` of its time has passed.
static func eased(progress: float, curve: Ease) -> float:
	var p: float = clampf(progress, 0.0, 1.0)
	match curve:
		Ease.LINEAR:
			return p
		Ease.IN:
			return p * p
		Ease.OUT:
			return p * (2.0 - p)
	return smoothstep(0.0, 1.0, p)


## Wraps `value` into [0, period).
static func wrapped(value: float, period: float) -> float:
	return fposmod(value, period) if period > 0.0 else 0.0


## Wraps `value` to within half a period of 0. Godot's wrapf is not exact near the ends of its range.
static func short_way(value: float, period: float) -> float:
	return value - period * floorf(value / period + 0.5)


## The field of view that covers `factor` times the width that `angle` covers.
static func widen(angle: float, factor: float) -> float:
	return 2.0 * atan(factor * tan(angle * (DEGREE / 2.0))) / DEGREE


static func half_tan(angle: float) -> float:
	return tan(angle * (DEGREE / 2.0))


## Returns an upper bound on the spacing between neighbouring float32 positions at `point`.
static func grain(point: Vector3) -> float:
	return GRAIN * (point.length() + 1.0)


## Normalises `v`, or returns `otherwise` if `v` has no direction.
static func unit(v: Vector3, otherwise: Vector3) -> Vector3:
	var size: float = v.length()
	return v / size if size > 0.000000001 else otherwise


## The horizontal direction that a yaw faces.
static func heading(yaw: float) -> Vector3:
	return Vector3(-sin(yaw * DEGREE), 0.0, -cos(yaw * DEGREE))


## The yaw of a unit direction, or `otherwise` if the direction points straight up or down.
static func yaw_of(direction: Vector3, otherwise: float = 0.0) -> float:
	if direction.x * direction.x + direction.z * direction.z < DUST * DUST:
		return otherwise
	return atan2(-direction.x, -direction.z) / DEGREE


static func pitch_of(direction: Vector3) -> float:
	return atan2(direction.y, sqrt(direction.x * direction.x + direction.z * direction.z)) / DEGREE


## The yaw of a rotation. For a view straight up or down, the whole turn is given as yaw.
static func yaw_of_view(rotation: Basis) -> float:
	var back: Vector3 = rotation.z
	if back.x * back.x + back.z * back.z < DUST * DUST:
		return yaw_of(Vector3.UP.cross(rotation.x))
	return atan2(back.x, back.z) / DEGREE


## Returns a rotation's pitch, yaw and roll as x, y and z. Basis.get_euler is not exact enough near the vertical.
static func angles_of(rotation: Basis) -> Vector3:
	var yaw: float = yaw_of_view(rotation)
	return Vector3(pitch_of(-rotation.z), yaw, heading(yaw - 90.0).signed_angle_to(rotation.x, rotation.z) / DEGREE)


## Positive yaw turns left, positive pitch looks up, and positive roll tips the camera's top to the left.
static func rotation_of(yaw: float, pitch: float, roll: float = 0.0) -> Basis:
	return Basis.from_euler(Vector3(pitch * DEGREE, yaw * DEGREE, roll * DEGREE))


## The shortest rotation from one unit vector to another, or a half turn about `otherwise` if they are opposite.
## Quaternion(from, to) takes a small angle for none. The result is a `share` of that rotation.
static func swing(from: Vector3, to: Vector3, otherwise: Vector3, share: float = 1.0) -> Basis:
	if (from + to).length() < DUST:
		return Basis(otherwise.normalized(), PI * share)
	var axis: Vector3 = unit(from.cross(to), Vector3.ZERO)
	return Basis.IDENTITY if axis == Vector3.ZERO else Basis(axis, from.angle_to(to) * share)


## The angle between two rotations. An arc sine is used because an arc cosine would lose small angles in float32.
static func angle_apart(a: Basis, b: Basis) -> float:
	var squared: float = a.x.distance_squared_to(b.x) + a.y.distance_squared_to(b.y) + a.z.distance_squared_to(b.z)
	return 2.0 * asin(minf(sqrt(squared / 8.0), 1.0)) / DEGREE


## Returns what remains of `error` after one step of a first-order lag. `moved` is how far the goal moved, in a straight
## line, during the step.
static func lag_behind(error: Vector3, moved: Vector3, lag: float, seconds: float) -> Vector3:
	if lag <= 0.0:
		return Vector3.ZERO
	if seconds <= 0.0:
		return error - moved
	var left: float = exp(-seconds / lag)
	return error * left - moved * (lag / seconds * (1.0 - left))
