## How one stretch is changed to suit a place. It holds for the whole stretch, so nothing jumps.

## Whether the camera is mirrored across the line.
var mirrored: bool
## Degrees to the left, round the subject.
var swing: float
## The share of its distance from the subject that the camera keeps.
var reach: float = 1.0


func is_none() -> bool:
	return not mirrored and swing == 0.0 and reach == 1.0
