## What a game sets for all the cameras of a director at once, and seldom changes.

## One of the three numbers has changed.
signal changed

var aspect: float = 1.0
var shake_scale: float = 1.0
var fov_offset: float
## The value of each parameter that a binding has, by name.
var parameters: Dictionary = {}


## Changes one of the three numbers, unless the value is not finite.
func change(member: StringName, value: float) -> void:
	if is_finite(value) and value != get(member):
		set(member, value)
		changed.emit()
