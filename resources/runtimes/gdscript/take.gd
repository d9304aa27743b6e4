# The whole motion of a camera or a sequence, baked into frames.

const Frame = preload("frame.gd")
const Maths = preload("maths.gd")

const INSTANT := 0.000000001  # A tolerance for rounding errors, as a fraction of a frame.

var duration: float
var loop: bool
var shots: Array  # The shots of a sequence or a director, as they fell.
var audio: Array  # The sounds of a sequence.

var _fps: float
var _frames: Array
var _events: Array


func _init(data: Dictionary, fps: float) -> void:
	replace(data, fps)


# Plays a newer version of the take from now on.
func replace(data: Dictionary, fps: float) -> void:
	shots = data.get("shots", [])
	audio = data.get("audio", [])
	duration = data.duration
	loop = data.loop
	_fps = fps
	_frames = data.frames
	_events = data.events


# Returns the camera's frame at any time, interpolating between the baked frames. A looping take wraps around, and any
# other take holds its last frame.
func frame_at(seconds: float) -> Frame:
	var time := _time_of(seconds)
	var index := _index_at(time)
	var frame := frame_of(_frames[index])
	var share := (time - frame.time) * _fps
	if index + 1 == _frames.size() or share < INSTANT:
		return frame
	var next := frame_of(_frames[index + 1])
	if next.cut or next.jump:
		return frame
	var aspect := Maths.half_tan(frame.fov_horizontal) / Maths.half_tan(frame.fov_vertical)
	frame.time = time
	frame.position = Maths.mix(frame.position, next.position, share)
	frame.rotation = frame.rotation.slerp(next.rotation, share)
	frame.fov_vertical += (next.fov_vertical - frame.fov_vertical) * share
	frame.fov_horizontal = Maths.widen(frame.fov_vertical, aspect)
	frame.mix_focus(next, share)
	return frame


# Returns each event, as {name, time}, with from < time <= to. Start with a negative `from` to include an event at time
# 0.
func events_between(from: float, to: float) -> Array:
	var found := []
	for event in _events:
		if from < event.time and event.time <= to:
			found.append(event)
	return found


# Whether a cut falls after `from`, up to and including `to`. A game that asks this with the times of its last frame and
# its present one hears of each cut once, whatever its frame rate.
func cut_between(from: float, to: float) -> bool:
	if to <= from:
		return false
	if loop and to - from >= duration:
		return _any_cut(0.0, duration)
	var start := _time_of(from)
	var end := _time_of(to)
	return _any_cut(start, end) if start <= end else _any_cut(start, duration) or _any_cut(0.0, end)


func _any_cut(after: float, until: float) -> bool:
	for index in range(_index_at(after) + 1, _index_at(until) + 1):
		if _frames[index].cut:
			return true
	return false


func _time_of(seconds: float) -> float:
	return Maths.wrapped(seconds, duration) if loop else Maths.greater(0.0, seconds)


func _index_at(time: float) -> int:
	return int(Maths.lesser(time * _fps + INSTANT, _frames.size() - 1))


# Makes a frame from its JSON.
static func frame_of(data: Dictionary) -> Frame:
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
	frame.focus_distance = data.get("focusDistance", 0.0)
	frame.f_stop = data.get("fStop", 0.0)
	return frame
