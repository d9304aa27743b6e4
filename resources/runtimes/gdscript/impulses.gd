# The latest few jolts from things that happen in the world, such as explosions. Adding one more replaces the one that
# ends first.

const Maths = preload("maths.gd")
const Shake = preload("shake.gd")

const HERTZ := 11.0
const MOST := 8

var _impulses := []


# `strength` is the largest angle. `position` and `radius` are in the project's space.
func add(position: Vector3, strength: float, radius: float, duration: float, time: float) -> void:
	var impulse := {"position": position, "strength": strength, "radius": radius, "duration": duration, "time": time}
	var ends := []
	for each in _impulses:
		ends.append(each.time + each.duration)
	if ends.size() < MOST:
		_impulses.append(impulse)
	else:
		_impulses[ends.find(ends.min())] = impulse


func shaken(rotation: Basis, eye: Vector3, now: float) -> Basis:
	for impulse in _impulses:
		var age: float = now - impulse.time
		if age <= 0.0 or age >= impulse.duration or eye.distance_to(impulse.position) >= impulse.radius:
			continue
		var closeness := Maths.eased(1.0 - eye.distance_to(impulse.position) / impulse.radius)
		var size: float = impulse.strength * closeness * pow(1.0 - age / impulse.duration, 2.0)
		var yaw := size * Shake.noise(age * HERTZ, 101)
		var pitch := size * Shake.noise(age * HERTZ, 102)
		rotation *= Maths.rotation_of(yaw, pitch, size * Shake.noise(age * HERTZ, 103) / 2.0)
	return rotation
