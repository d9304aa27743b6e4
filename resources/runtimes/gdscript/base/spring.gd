## A critically damped spring. Its position is stored as an offset from its goal, which float32 holds precisely however
## far the goal is from the origin. `moved` is how far the goal moved during a step.

var offset: Vector3
var velocity: Vector3


func rest() -> void:
	offset = Vector3.ZERO
	velocity = Vector3.ZERO


## Advances the spring with the closed-form solution. The step is exact for a goal that moves in a straight line during
## it, so the result does not depend on the frame rate.
func advance(moved: Vector3, stiffness: float, seconds: float) -> void:
	if seconds <= 0.0:
		offset -= moved
		return
	var rate: float = sqrt(stiffness)
	var span: float = rate * seconds
	var decay: float = exp(-span)
	# The weights are computed in doubles, because in float32 vectors the terms of a short step would cancel.
	var caught: float = 1.0 - decay * (1.0 + span)
	var before: Vector3 = offset
	offset = before * (1.0 - caught) + velocity * (seconds * decay) - moved * (2.0 * caught / span + decay)
	velocity = velocity * (decay * (1.0 - span)) - before * (rate * span * decay) + moved * (caught / seconds)


## Advances the spring by a semi-implicit Euler step, to match games that use one. The spring's path depends on the
## frame rate.
func advance_euler(moved: Vector3, stiffness: float, seconds: float) -> void:
	offset -= moved
	velocity -= (offset * stiffness + velocity * (2.0 * sqrt(stiffness))) * seconds
	offset += velocity * seconds


## Drags a spring that has just been advanced to within `most` metres of its goal.
func limit(moved: Vector3, most: float, seconds: float) -> void:
	if offset.length() <= most:
		return
	var away: Vector3 = offset.normalized()
	offset = away * most
	if seconds > 0.0:
		velocity -= away * maxf(away.dot(velocity - moved / seconds), 0.0)
