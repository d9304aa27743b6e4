# All that a game needs to set its camera for one picture, in the export's space and units.

var time := 0.0
var position := Vector3.ZERO
var rotation := Basis()
var fov_vertical := 0.0  # Degrees.
var fov_horizontal := 0.0
var near := 0.0
var far := 0.0
var cut := false  # The first frame after a cut: never blend into it.
var jump := false  # Collision has just put the camera past an obstacle: never blend into it either.
