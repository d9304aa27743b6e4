## The latest few jolts from things that happen in the world, such as explosions. Adding one more replaces the one that
## ends first.

const Frame = preload("../frame.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Shake = preload("shake.gd")

const HERTZ: float = 11.0
const MOST: int = 8


class Impulse:
	var position: Vector3
	var strength: float
	var radius: float
	var duration: float
	var time: float
	var move: float


var _impulses: Array[Impulse] = []


## `strength` is the largest angle. The lengths are in the project's space.
func add(position: Vector3, strength: float, radius: float, duration: float, time: float, move: float) -> void:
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
	slot.move = move


func clear() -> void:
	_impulses.clear()


## Jolts a frame by each impulse that is going on at the frame's time, but not into `obstacles`, which may be null.
## `scale` multiplies the impulses' sizes.
func shake(frame: Frame, scale: float, obstacles: Obstacles) -> void:
	var eye: Vector3 = frame.position
	for impulse: Impulse in _impulses:
		var age: float = frame.time - impulse.time
		var distance: float = eye.distance_to(impulse.position)
		if age <= 0.0 or age >= impulse.duration or distance >= impulse.radius:
			continue
		var closeness: float = smoothstep(0.0, 1.0, 1.0 - distance / impulse.radius)
		var share: float = scale * closeness * pow(1.0 - age / impulse.duration, 2.0)
		if impulse.move != 0.0:
			var way: Vector3 = frame.rotation * _wobble(age, 104) * (share * impulse.move)
			var from: Vector3 = frame.position
			frame.position = from + way if obstacles == null else obstacles.travel(from, way, frame.near_radius())
		var angles: Vector3 = _wobble(age, 101) * (share * impulse.strength)
		frame.rotation *= Maths.rotation_of(angles.x, angles.y, angles.z)


static func _wobble(age: float, stream: int) -> Vector3:
	var x: float = age * HERTZ
	return Vector3(Shake.noise(x, stream), Shake.noise(x, stream + 1), Shake.noise(x, stream + 2) / 2.0)
