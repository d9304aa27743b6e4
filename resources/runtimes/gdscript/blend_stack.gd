# Keeps track of which camera is live, and cuts or blends when that changes. A blend that is interrupted goes on
# underneath the next one, so the picture never jumps in position or velocity. A source is a camera_source.gd or a
# take_source.gd.

const Blend = preload("blend.gd")
const DirectorState = preload("director_state.gd")
const Frame = preload("frame.gd")
const Maths = preload("maths.gd")
const Obstacles = preload("obstacles.gd")

const MOST_LAYERS := 8
const COASTING_TIME := 0.5


# One change of camera, which blends in over all the layers before it.
class Layer:
	var source
	var time := 0.0
	var seconds := 0.0
	var blend
	var shown  # The result in the latest frame, or null.
	var velocity := Vector3.ZERO

	func show(frame, elapsed: float):
		if shown != null and elapsed > 0.0:
			velocity = (frame.position - shown.position) / elapsed
		shown = frame
		return frame

	func coast(elapsed: float):
		shown = shown.copy()
		shown.position += velocity * elapsed
		velocity *= exp(-elapsed / COASTING_TIME)
		return shown


var _layers := [Layer.new()]
# Whether the first layer stands for blends that there was no room for. It then drifts to a stop on its own.
var _coasting := false
var _cut := false
var _time := 0.0


func _init(first) -> void:
	_layers[0].source = first


# What is on screen, or is being blended to.
func live():
	return _layers[-1].source


# Whether a camera is live, or is still part of a blend.
func shows(source) -> bool:
	for index in range(int(_coasting), _layers.size()):
		if _layers[index].source == source:
			return true
	return false


# Makes another camera live.
func change(source, time: float, seconds: float, curve: String, route: String) -> void:
	_drop_hidden(time)
	# These two curves start at full speed, which would be a jolt in the middle of another blend.
	if _layers.size() > 1 and curve in ["linear", "out"]:
		curve = "inOut"
	if _layers.size() == MOST_LAYERS:
		_layers.pop_front()
		_coasting = true
	var layer := Layer.new()
	layer.source = source
	layer.time = time
	layer.seconds = seconds
	layer.blend = Blend.new(route, curve)
	layer.shown = _layers[-1].shown
	layer.velocity = _layers[-1].velocity
	_layers.append(layer)
	_cut = seconds == 0.0


# Returns the frame to show. Call this once for each picture, in order of time.
func step(state: DirectorState, obstacles: Obstacles) -> Frame:
	var elapsed := state.time - _time
	_time = state.time
	_drop_hidden(_time)
	var frame: Frame
	for layer in _layers:
		if frame == null and _coasting and layer.shown != null:
			frame = layer.coast(elapsed)
		elif frame == null:
			frame = layer.show(layer.source.advance(state, true), elapsed)
		else:
			var progress: float = (_time - layer.time) / layer.seconds
			var next: Frame = layer.source.advance(state, true)
			frame = layer.show(layer.blend.between(frame, next, progress, state.aspect, obstacles), elapsed)
	frame = frame.copy()
	frame.cut = frame.cut or _cut
	_cut = false
	return frame


# Drops the layers that lie under a finished one.
func _drop_hidden(time: float) -> void:
	for index in range(_layers.size() - 1, 0, -1):
		if time - _layers[index].time >= _layers[index].seconds - Maths.SAME_INSTANT:
			for _hidden in range(index):
				_layers.pop_front()
			_coasting = false
			return
