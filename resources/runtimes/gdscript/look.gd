# Which way a camera looks, and at what.

const USUAL_FOCUS := 10.0  # The metres at which a camera focuses when it aims at nothing and has no subject.

var rotation := Basis()
var target  # A point, or null.
var distance := USUAL_FOCUS


# The target, or else a point straight ahead.
func point_from(eye: Vector3) -> Vector3:
	return eye - rotation.z * distance if target == null else target
