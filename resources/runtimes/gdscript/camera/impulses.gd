## The latest few jolts from things that happen in the world, such as explosions. Adding one more replaces the one that
## ends first.

const Frame = preload("../frame.gd")
const Maths = preload("../base/maths.gd")
const Shake = preload("shake.gd")

const HERTZ: float = 11.0
const MOST: int = 8


class Impulse:
	var position: Vector3
	var strength: float
	var radius: float
	var duration: float
	var time: float


## The time after which no jolt is left, so that `shake` need not be called.
var until: float = -INF

var _impulses: Array[Impulse] = []


## `strength` is the largest angle. `position` and `radius` are in the project's space.
func add(position: Vector3, strength: float, radius: float, duration: float, time: float) -> void:
	if _impulses.size() < MOST:
		_impulses.append(Impulse.new())
		_impulses[-1].time = -INF
	var slot: Impulse = _impulses[0]
	for impulse: Impulse in _impulses:
		if impulse.time + impulse.duration < slot.time + slot.duration:
			slot = impulse
	slot.position = position
	slot.strength = strength
	slot.radius = radius
	slot.duration = duration
	slot.time = time
	until = maxf(until, time + duration)


func clear() -> void:
	_impulses.clear()
	until = -INF


## Turns a frame by each jolt that is going on at the frame's time.
func shake(frame: Frame) -> void:
	for impulse: Impulse in _impulses:
		var age: float = frame.time - impulse.time
		var distance: float = frame.position.distance_to(impulse.position)
		if age <= 0.0 or age >= impulse.duration or distance >= impulse.radius:
			continue
		var closeness: float = smoothstep(0.0, 1.0, 1.0 - distance / impulse.radius)
		var size: float = impulse.strength * closeness * pow(1.0 - age / impulse.duration, 2.0)
		var yaw: float = size * Shake.noise(age * HERTZ, 101)
		var pitch: float = size * Shake.noise(age * HERTZ, 102)
		frame.rotation *= Maths.rotation_of(yaw, pitch, size * Shake.noise(age * HERTZ, 103) / 2.0)
