# A camera that follows a live subject. Everything in and out is in the export's space and units.

const Frame = preload("frame.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")
const Rig = preload("rig.gd")
const Space = preload("space.gd")
const Track = preload("track.gd")

var aspect: float  # Width over height.

# What it collides with, leaving out the subject: null, or an object with these methods. Only the first is needed.
#   sweep(from, to, radius): null, or the {distance, normal} of a moving sphere's first contact. A radius of 0 is a
#     ray. A surface that it touches at the start stops it only if it moves into that surface.
#   nearest(point, reach): null, or the {distance, normal} of the nearest surface within reach.
#   encloses(point, reach): whether the point is inside something solid.
# A normal runs from the surface towards the sphere's centre.
var world: Object

var _data: Dictionary
var _track: Track
var _space: Space
var _rig: Rig


func _init(data: Dictionary, track: Track, space: Space, export_aspect: float) -> void:
	_data = data
	_track = track
	_space = space
	aspect = export_aspect
	reset()


# Starts again from time 0, at rest on the ideal place. Call it when the subject teleports.
func reset() -> void:
	_rig = Rig.new(_data, _track, _space)


# Moves on by a frame that lasted `seconds`. Positions are of feet; `group` holds those of others to keep in frame.
func step(subject_position: Vector3, subject_forward: Vector3, seconds: float, group: Array = []) -> Frame:
	var people := [_space.to_project(subject_position)]
	for member in group:
		people.append(_space.to_project(member))
	var obstacles: Obstacles = null
	if world != null:
		obstacles = Obstacles.new(world, _space)
	var frame := _rig.step(people, Maths.unit(_space.direction_to_project(subject_forward)), seconds, aspect, obstacles)
	frame.position = _space.to_engine(frame.position)
	frame.rotation = _space.rotation_to_engine(frame.rotation)
	frame.near = _data.lens.near
	frame.far = _data.lens.far
	return frame
