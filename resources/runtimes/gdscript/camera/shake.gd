## The noise that shakes a camera.

const Settings = preload("../generated/settings.gd")

## This has the amplitude in degrees of each ShakePreset, and FREQUENCIES has its frequency in hertz.
const AMPLITUDES: Array[float] = [0.0, 0.25, 0.7, 1.1, 2.4]
const FREQUENCIES: Array[float] = [0.0, 0.3, 0.6, 1.7, 3.5]
const LOW_32: int = 0xFFFFFFFF


## Returns three channels of a shake of strength 1, of which the last is halved. Those from 0 turn the camera, and those
## from 3 move it. The result depends only on the time, so it is the same at any frame rate.
static func wobble_at(settings: Settings, first_channel: int, seconds: float) -> Vector3:
	var wobble: Vector3
	for axis: int in 3:
		var stream: int = settings.shake_seed * 6 + 2 * (first_channel + axis)
		var x: float = seconds * FREQUENCIES[settings.shake_preset] + 0.37 * (first_channel + axis)
		wobble[axis] = noise(x, stream) + 0.3 * noise(2.7 * x, stream + 1)
	wobble.z /= 2.0
	return wobble


## Gradient noise from -1 to 1, with about one oscillation for each unit of `x`.
static func noise(x: float, stream: int) -> float:
	var cell: int = floori(x)
	var u: float = x - cell
	var blend: float = u * u * u * (10.0 + u * (6.0 * u - 15.0))
	return 2.0 * lerpf(_slope(cell, stream) * u, _slope(cell + 1, stream) * (u - 1.0), blend)


# Only the low 32 bits of each product count. A factor of 2^31 or more is written as its negative equivalent, so that
# an int never overflows.
static func _slope(cell: int, stream: int) -> float:
	var bits: int = ((((cell & LOW_32) * -0x61C8864F) & LOW_32) + stream * -0x7A143589) & LOW_32
	bits = ((bits ^ (bits >> 16)) * 0x7FEB352D) & LOW_32
	bits = ((bits ^ (bits >> 15)) * -0x7B935975) & LOW_32
	return (bits ^ (bits >> 16)) / 2147483648.0 - 1.0
