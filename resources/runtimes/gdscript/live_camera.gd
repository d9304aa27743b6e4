# A camera that follows a live subject. All arguments and results are in the export's space and units.

const BodyInput = preload("body_input.gd")
const Frame = preload("frame.gd")
const Impulses = preload("impulses.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")
const Pipeline = preload("pipeline.gd")
const Setup = preload("setup.gd")
const Space = preload("space.gd")
const Track = preload("track.gd")

var aspect: float  # The picture's width over its height.

# What the camera collides with, leaving out the subject: null, or an object with these methods. Only `sweep` is
# required.
#   sweep(from, to, radius): null, or the {distance, normal} of a moving sphere's first contact. A radius of 0 is a
#     ray. A surface that the sphere touches at the start stops the sphere only if it moves into that surface.
#   nearest(point, reach): null, or the {distance, normal} of the nearest surface within reach.
#   encloses(point, reach): whether the point is inside something solid.
# A normal runs from the surface towards the sphere's centre.
var world: Object

var setup: Setup

var _space: Space
var _pipeline: Pipeline
var _impulses: Impulses
var _input := BodyInput.new()
var _clock := 0.0


func _init(data: Dictionary, track: Track, space: Space, export_aspect: float, guide: Track = null) -> void:
	_space = space
	aspect = export_aspect
	retune(data, track, guide)
	reset()


# Takes new settings, and carries on from the present state.
func retune(data: Dictionary, track: Track, guide: Track) -> void:
	setup = Setup.new(data, track, guide, _space)


# Restarts the camera at time 0, at rest at its ideal position. Call this when the subject teleports.
func reset() -> void:
	_pipeline = Pipeline.new()
	_impulses = Impulses.new()
	_clock = 0.0


# Advances the camera by a frame that lasted `seconds`. `subject_position` is the subject's feet, and `group` holds the
# foot positions of other subjects to keep in frame.
func step(subject_position: Vector3, subject_forward: Vector3, seconds: float, group: Array = []) -> Frame:
	_clock += seconds
	var frame := step_at(_clock, [subject_position] + group, subject_forward, seconds, false)
	frame.rotation = _impulses.shaken(frame.rotation, frame.position, _clock)
	return _space.frame_to_engine(frame)


# Turns an orbit camera at its next step, by degrees to the left and upwards.
func look(yaw: float, pitch: float) -> void:
	_input.look_yaw += yaw
	_input.look_pitch += pitch


# Jolts the camera from now. `strength` is the largest angle in degrees, and it falls to nothing at `radius` from
# `position`.
func shake(position: Vector3, strength: float, radius: float, seconds: float) -> void:
	_impulses.add(_space.to_project(position), strength, radius / _space.unit, seconds, _clock)


# Says where another subject's aim point now is, for an aim track that looks at that subject.
func place_subject(name: String, point: Vector3) -> void:
	_input.placed[name] = _space.to_project(point)


# Does the work of `step` for a director, which keeps the clock and wants the result in the project's space. `people`
# holds the feet of the subject and then of its group.
func step_at(time: float, people: Array, forward: Vector3, seconds: float, waiting: bool) -> Frame:
	_input.setup = setup
	_input.subject = _space.to_project(people[0])
	_input.group = []
	for index in range(1, people.size()):
		_input.group.append(_space.to_project(people[index]))
	_input.time = time
	_input.seconds = seconds
	_input.aspect = aspect
	_input.waiting = waiting
	var obstacles: Obstacles = null
	if world != null:
		obstacles = Obstacles.new(world, _space)
	var frame := _pipeline.step(_input, Maths.unit(_space.direction_to_project(forward)), obstacles)
	_input.look_yaw = 0.0
	_input.look_pitch = 0.0
	return frame
