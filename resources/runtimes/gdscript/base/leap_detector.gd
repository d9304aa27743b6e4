## Notices when a subject has been put somewhere else, such as by a respawn, and nobody has said so.

const LEAST_METRES: float = 10.0

## Where the subject was after the latest frame. Before the first it is not finite.
var settled_at: Vector3 = Vector3(NAN, NAN, NAN)

var _velocity: Vector3


## Whether a frame's move is long, and also ends far from where the subject's velocity was taking it. A frame of over
## 0.1 s allows more in proportion.
static func is_leap(moved: Vector3, velocity: Vector3, seconds: float) -> bool:
	var allowed: float = LEAST_METRES * maxf(1.0, seconds / 0.1)
	return moved.length() > allowed and moved.distance_to(velocity * seconds) > allowed


## Notes where the subject is after a frame, and returns whether it has leapt there.
func has_leapt(place: Vector3, seconds: float) -> bool:
	var moved: Vector3 = place - settled_at
	settled_at = place
	if not moved.is_finite():
		return false
	var leapt: bool = is_leap(moved, _velocity, seconds)
	if seconds > 0.0:
		_velocity = moved / seconds
	return leapt
