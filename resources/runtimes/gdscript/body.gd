# Runs a camera's body alone, through the calls of the first release. The runtime itself uses body_stage.gd, and this
# script stays for the games that were written against that release.
extends "body_stage.gd"

const Setup = preload("setup.gd")
const Space = preload("space.gd")

var _input := BodyInput.new()


func _init(camera: Dictionary, track: Track, space: Space) -> void:
	_input.setup = Setup.new(camera, track, null, space)
	position = _input.setup.body.position
	face(_input.setup.body.yaw)


# Advances the body by a frame that lasted `seconds` and ended at `time`. `subject` is the subject's feet.
func advance(subject: Vector3, subject_yaw: float, time: float, seconds: float) -> void:
	_input.subject = subject
	_input.subject_yaw = subject_yaw
	_input.time = time
	_input.seconds = seconds
	step(_input)
