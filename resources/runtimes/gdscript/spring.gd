# A critically damped spring. It is kept as an offset from its goal, which float32 holds well however far that is
# from the origin. `moved` is how far the goal went during the step.

var offset := Vector3.ZERO
var velocity := Vector3.ZERO


# Exact for a goal that moves in a straight line, so the frame rate does not show.
func advance(moved: Vector3, stiffness: float, seconds: float) -> void:
	if seconds <= 0.0:
		offset -= moved
		return
	var rate := sqrt(stiffness)
	var span := rate * seconds
	var decay := exp(-span)
	# The weights are worked out in doubles: as vectors, the terms of a short step would cancel.
	var caught := 1.0 - decay * (1.0 + span)
	var before := offset
	offset = before * (1.0 - caught) + velocity * (seconds * decay) - moved * (2.0 * caught / span + decay)
	velocity = velocity * (decay * (1.0 - span)) - before * (rate * span * decay) + moved * (caught / seconds)


# The textbook step, for matching games that use it. Its path depends on the frame rate.
func advance_euler(moved: Vector3, stiffness: float, seconds: float) -> void:
	offset -= moved
	velocity -= (offset * stiffness + velocity * (2.0 * sqrt(stiffness))) * seconds
	offset += velocity * seconds
