# All that a game needs to set its camera for one picture, in the export's space and units.

var time := 0.0
var position := Vector3.ZERO
var rotation := Basis()
var fov_vertical := 0.0  # Degrees.
var fov_horizontal := 0.0
var near := 0.0
var far := 0.0
var cut := false  # Whether this is the first frame after a cut. Never interpolate into such a frame.
var jump := false  # Whether collision has just moved the camera past an obstacle. Never interpolate into such a frame.
var focus_distance := 0.0  # Where the picture is sharp.
var f_stop := 0.0  # At 0 there is no depth of field.
var target  # The point that a live camera looks at, or null.


func copy():
	var twin = get_script().new()
	for key in ["time", "position", "rotation", "fov_vertical", "fov_horizontal", "near", "far", "cut", "jump"]:
		twin.set(key, get(key))
	twin.focus_distance = focus_distance
	twin.f_stop = f_stop
	twin.target = target
	return twin


# Interpolates the focus towards another frame's. The aperture is what changes evenly, and an f-stop of 0 has none.
func mix_focus(to, share: float) -> void:
	focus_distance += (to.focus_distance - focus_distance) * share
	if f_stop != to.f_stop:
		var aperture: float = (1.0 - share) / f_stop if f_stop > 0.0 else 0.0
		aperture += share / to.f_stop if to.f_stop > 0.0 else 0.0
		f_stop = 1.0 / aperture if aperture > 0.0001 else 0.0
