## One playing of a take by a camera node that has no director.

const Frame = preload("../frame.gd")
const Line = preload("../line.gd")
const Maths = preload("../base/maths.gd")
const Take = preload("../take.gd")

var name: String
var take: Take
## Seconds since the take started.
var time: float
var frame: Frame = Frame.new()
## The events that the latest `advance` passed.
var events: Array[Dictionary] = []
## The line of dialogue that the latest `advance` reached, or null.
var line: Line
var has_ended: bool
## Whether the next `advance` goes to the take's end.
var skips: bool

var _heard_until: float = -1.0


func _init(take_name: String, played: Take) -> void:
	name = take_name
	take = played


## Goes to a time without passing the events on the way.
func seek(seconds: float) -> void:
	time = seconds
	_heard_until = seconds


## Returns whether the take has ended in this frame. It then passes every event that is left, so that rounding never
## loses one on its last frame.
func advance(seconds: float) -> bool:
	if skips:
		time = take.duration
	elif not (has_ended and take.loop):
		time += seconds
	var ends: bool = not has_ended and (skips or (not take.loop and time >= take.duration - Maths.SAME_INSTANT))
	has_ended = has_ended or ends
	var until: float = INF if has_ended else time
	take.read_events(_heard_until, until, events)
	_heard_until = until
	line = null if has_ended else take.line_at(time)
	skips = false
	return ends


## Returns the frame at `time`, in a world that has been `shifted`.
func read_frame(shifted: Transform3D) -> Frame:
	take.read_frame(time, frame)
	if shifted != Transform3D.IDENTITY:
		frame.position = shifted * frame.position
		frame.rotation = shifted.basis * frame.rotation
	return frame
