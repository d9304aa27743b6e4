# A critically damped spring. Its position is stored as an offset from its goal, which float32 holds precisely however
# far the goal is from the origin. In both functions, `moved` is how far the goal moved during the step.

var offset := Vector3.ZERO
var velocity := Vector3.ZERO


# Advances the spring with the closed-form solution. The step is exact for a goal that moves in a straight line during
# it, so the result does not depend on the frame rate.
func advance(moved: Vector3, stiffness: float, seconds: float) -> void:
	if seconds <= 0.0:
		offset -= moved
		return
	var rate := sqrt(stiffness)
	var span := rate * seconds
	var decay := exp(-span)
	# The weights are computed in doubles, because in float32 vectors the terms of a short step would cancel.
	var caught := 1.0 - decay * (1.0 + span)
	var before := offset
	offset = before * (1.0 - caught) + velocity * (seconds * decay) - moved * (2.0 * caught / span + decay)
	velocity = velocity * (decay * (1.0 - span)) - before * (rate * span * decay) + moved * (caught / seconds)


# Advances the spring by a semi-implicit Euler step, to match games that use one. The spring's path depends on the frame
# rate.
func advance_euler(moved: Vector3, stiffness: float, seconds: float) -> void:
	offset -= moved
	velocity -= (offset * stiffness + velocity * (2.0 * sqrt(stiffness))) * seconds
	offset += velocity * seconds
