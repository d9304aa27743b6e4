# A camera's or a sequence's every frame.

const Frame = preload("frame.gd")
const Maths = preload("maths.gd")

const INSTANT := 0.000000001  # Of a frame.

var duration: float
var loop: bool

var _fps: float
var _frames: Array
var _events: Array


func _init(data: Dictionary, fps: float) -> void:
	duration = data.duration
	loop = data.loop
	_fps = fps
	_frames = data.frames
	_events = data.events


# The camera at any time, between frames too. A loop goes round again; anything else rests on its last frame.
func frame_at(seconds: float) -> Frame:
	var time := Maths.wrapped(seconds, duration) if loop else Maths.greater(0.0, seconds)
	var index := int(Maths.lesser(time * _fps + INSTANT, _frames.size() - 1))
	var frame := _baked(index)
	var share := (time - frame.time) * _fps
	if index + 1 == _frames.size() or share < INSTANT:
		return frame
	var next := _baked(index + 1)
	if next.cut or next.jump:
		return frame
	var aspect := Maths.half_tan(frame.fov_horizontal) / Maths.half_tan(frame.fov_vertical)
	frame.time = time
	frame.position = Maths.mix(frame.position, next.position, share)
	frame.rotation = frame.rotation.slerp(next.rotation, share)
	frame.fov_vertical += (next.fov_vertical - frame.fov_vertical) * share
	frame.fov_horizontal = Maths.widen(frame.fov_vertical, aspect)
	return frame


# Each {name, time} with from < time <= to. Start with a negative `from` to get one at 0.
func events_between(from: float, to: float) -> Array:
	var found := []
	for event in _events:
		if from < event.time and event.time <= to:
			found.append(event)
	return found


func _baked(index: int) -> Frame:
	var data: Dictionary = _frames[index]
	var frame := Frame.new()
	frame.time = data.time
	frame.position = Maths.vector(data.position)
	frame.rotation = Maths.basis_of(data.rotation)
	frame.fov_vertical = data.fovVertical
	frame.fov_horizontal = data.fovHorizontal
	frame.near = data.near
	frame.far = data.far
	frame.cut = data.cut
	frame.jump = data.jump
	return frame
