# Camera shake, which only rotates the camera and never moves it, so it cannot push the camera into a wall.

const Maths = preload("maths.gd")

# Each preset's amplitude in degrees and frequency in hertz.
const PRESETS := {"steady": [0.25, 0.3], "handheld": [0.7, 0.6], "walking": [1.1, 1.7], "rough": [2.4, 3.5]}
const LOW_32 := 0xFFFFFFFF


# Returns the shake's rotation at a time. The rotation depends only on the time, so it is the same at any frame rate.
static func rotation_at(settings: Dictionary, seconds: float) -> Basis:
	if not PRESETS.has(settings.preset):
		return Basis()
	var preset: Array = PRESETS[settings.preset]
	var angles := []
	for axis in range(3):
		var stream: int = int(settings["seed"]) * 6 + 2 * axis
		var x: float = seconds * preset[1] + 0.37 * axis
		angles.append(preset[0] * settings.strength * (noise(x, stream) + 0.3 * noise(2.7 * x, stream + 1)))
	return Maths.rotation_of(angles[0], angles[1], angles[2] / 2.0)


# Gradient noise from -1 to 1, with about one oscillation for each unit of `x`.
static func noise(x: float, stream: int) -> float:
	var cell := int(floor(x))
	var u := x - cell
	var blend := u * u * u * (10.0 + u * (6.0 * u - 15.0))
	return 2.0 * (_slope(cell, stream) * u * (1.0 - blend) + _slope(cell + 1, stream) * (u - 1.0) * blend)


static func _slope(cell: int, stream: int) -> float:
	var bits := (_times(cell, 0x9E3779B1) + _times(stream, 0x85EBCA77)) & LOW_32
	bits = _times(bits ^ (bits >> 16), 0x7FEB352D)
	bits = _times(bits ^ (bits >> 15), 0x846CA68B)
	return (bits ^ (bits >> 16)) / 2147483648.0 - 1.0


# Returns the low 32 bits of a product. `b` is multiplied in 16-bit halves, so that an int never overflows.
static func _times(a: int, b: int) -> int:
	var low := a & LOW_32
	return (low * (b & 0xFFFF) + (((low * (b >> 16)) & 0xFFFF) << 16)) & LOW_32
