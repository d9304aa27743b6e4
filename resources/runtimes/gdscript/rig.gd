# Runs a camera in the project's space, through the calls of the first release. The runtime itself uses pipeline.gd, and
# this script stays for the games that were written against that release.

const Aimer = preload("aimer.gd")
const BodyInput = preload("body_input.gd")
const Frame = preload("frame.gd")
const Lens = preload("lens.gd")
const Obstacles = preload("obstacles.gd")
const Pipeline = preload("pipeline.gd")
const Setup = preload("setup.gd")
const Space = preload("space.gd")
const Track = preload("track.gd")

const GRAVITY = Lens.GRAVITY
const BANK_SPAN = Lens.BANK_SPAN
const SMOOTHING = Aimer.SMOOTHING
const GROUP_SPARE = Lens.GROUP_SPARE

var _pipeline := Pipeline.new()
var _input := BodyInput.new()


func _init(camera: Dictionary, track: Track, space: Space) -> void:
	_input.setup = Setup.new(camera, track, null, space)
	_pipeline.may_chase = false  # In the first release, smooth collision drew every camera along its boom.


# Advances the camera by one frame. `people` holds the feet of the subject and then of its group. If `obstacles` is null
# there is no collision.
func step(people: Array, facing: Vector3, seconds: float, aspect: float, obstacles: Obstacles) -> Frame:
	_input.group = people.duplicate()
	_input.subject = _input.group.pop_front()
	_input.time += seconds
	_input.seconds = seconds
	_input.aspect = aspect
	return _pipeline.step(_input, facing, obstacles)
