## All that a game needs to set its camera for one picture, in the export's space and units.

var time: float
var position: Vector3
var rotation: Basis
## This angle and `fov_horizontal` are in degrees.
var fov_vertical: float
var fov_horizontal: float
var near: float
var far: float
## Whether this is the first frame after a cut. Never interpolate into such a frame.
var cut: bool
## Whether collision has just moved the camera past an obstacle. Never interpolate into such a frame.
var jump: bool
## Where the picture is sharp.
var focus_distance: float
## At 0 there is no depth of field.
var f_stop: float
## How far the picture has faded to black, from 0 to 1.
var black: float
## How fast the world runs, which may be 0.
var time_scale: float = 1.0
## Whether a live camera is looking at a point, which is then `target`.
var has_target: bool
var target: Vector3
## Surfaces that are nearer than this dissolve.
var fade_distance: float
## The {object, opacity} of everything that is faded, where `object` is a name. In a live frame each also has an `id`,
## which is the world's own for an occluder, and 0 for the subject.
var faded: Array[Dictionary] = []


## Returns a frame of your own to keep. A camera or a director writes over its frames as it goes on.
func copy() -> Variant:
	# The type cannot be named here, because a script that preloads itself is never freed.
	var twin: Object = new()
	for property: Dictionary in get_property_list():
		var name: StringName = property.name
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			twin.set(name, get(name))
	twin.set(&"faded", faded.duplicate())
	return twin


## The distance from the eye to a corner of the near plane.
func near_radius() -> float:
	return near * Vector3(tan(deg_to_rad(fov_horizontal) / 2.0), tan(deg_to_rad(fov_vertical) / 2.0), 1.0).length()


## Interpolates the focus towards another. The aperture is what changes evenly, and an f-stop of 0 has none.
func mix_focus(to_distance: float, to_f_stop: float, share: float) -> void:
	focus_distance = lerpf(focus_distance, to_distance, share)
	if f_stop != to_f_stop:
		var aperture: float = (1.0 - share) / f_stop if f_stop > 0.0 else 0.0
		aperture += share / to_f_stop if to_f_stop > 0.0 else 0.0
		f_stop = 1.0 / aperture if aperture > 0.0001 else 0.0
