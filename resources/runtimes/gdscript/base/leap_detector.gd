## Notices when a subject has been put somewhere else, such as by a respawn, and nobody has said so.

const LEAST_METRES: float = 10.0

## Where the subject was after the latest frame. Before the first it is not finite.
var settled_at: Vector3 = Vector3(NAN, NAN, NAN)

var _velocity: Vector3


## Notes where the subject is after a frame. Returns whether that is far from where it was, and also far from where its
## velocity was taking it. A frame of over 0.1 s allows more in proportion.
func has_leapt(place: Vector3, seconds: float) -> bool:
	var moved: Vector3 = place - settled_at
	var leapt: bool = false
	settled_at = place
	if not (moved.length() <= LEAST_METRES):
		if not moved.is_finite():
			return false
		var allowed: float = LEAST_METRES * maxf(1.0, seconds / 0.1)
		leapt = moved.length() > allowed and moved.distance_to(_velocity * seconds) > allowed
	if seconds > 0.0:
		_velocity = moved / seconds
	return leapt


func carry(by: Transform3D) -> void:
	settled_at = by * settled_at
	_velocity = by.basis * _velocity
