## Keeps track of which camera is live, and cuts or blends when that changes. A blend that is interrupted goes on
## underneath the next one, so the picture never jumps in position or velocity.

const Blend = preload("blend.gd")
const CameraSource = preload("camera_source.gd")
const ClearRoute = preload("clear_route.gd")
const DirectorState = preload("director_state.gd")
const Frame = preload("../frame.gd")
const Maths = preload("../base/maths.gd")
const Options = preload("../camera/options.gd")
const PlayerView = preload("../bodies/player_view.gd")
const Source = preload("source.gd")
const Transition = preload("transition.gd")

const MOST_LAYERS: int = 8
const COASTING_TIME: float = 0.5


## One change of camera, which blends in over all the layers before it.
class Layer:
	var source: Source
	var time: float
	var seconds: float
	var curve: Maths.Ease
	var blend: Blend
	var position: Vector3  # This and `velocity` are those of the layer's latest result.
	var velocity: Vector3

	func follow(frame: Frame, elapsed: float) -> void:
		var before: Vector3 = position
		position = frame.position
		if elapsed > 0.0:
			velocity = (position - before) / elapsed

	func coast(elapsed: float) -> void:
		blend.frame.position += velocity * elapsed
		velocity *= exp(-elapsed / COASTING_TIME)


## What is on screen, or is being blended to. It is null until the first change.
var live: Source
## What is on screen. During a blend, this is the one with more weight.
var shown: Source
## Whether anything may be faded in the latest picture.
var may_fade: bool

var _options: Options
var _camera: CameraSource  # `live`, unless that is a take.
var _layers: Array[Layer] = []  # The first `_count` are in use, and the rest wait to be used again.
var _count: int
# Whether the first layer stands for blends that there was no room for. It then drifts to a stop on its own.
var _coasting: bool
var _cut: bool


func _init(options: Options) -> void:
	_options = options
	var router: ClearRoute = ClearRoute.new()
	for _layer: int in MOST_LAYERS:
		_layers.append(Layer.new())
		_layers[-1].blend = Blend.new(router)


## Whether a camera is live, or is still part of a blend.
func shows(source: Source) -> bool:
	for index: int in range(int(_coasting), _count):
		if _layers[index].source == source:
			return true
	return false


func is_blending() -> bool:
	return _count > 1


## Moves what the blends remember along with their cameras.
func carry(by: Transform3D) -> void:
	for index: int in _count:
		var layer: Layer = _layers[index]
		layer.blend.carry(by)
		layer.position = by * layer.position
		layer.velocity = by.basis * layer.velocity


## Makes another camera live. The first one is simply shown.
func change(source: Source, time: float, seconds: float, transition: Transition) -> void:
	_drop_hidden(time)
	var curve: Maths.Ease = transition.curve
	# These two curves start at full speed, which would be a jolt in the middle of another blend.
	if _count > 1 and (curve == Maths.Ease.LINEAR or curve == Maths.Ease.OUT):
		curve = Maths.Ease.IN_OUT
	if _count == MOST_LAYERS:
		_drop(1)
		_coasting = true
	var layer: Layer = _layers[_count]
	layer.source = source
	layer.time = time
	layer.seconds = seconds
	layer.curve = curve
	layer.blend.restart(transition.route, curve)
	if live != null:
		layer.position = _layers[_count - 1].position
		layer.velocity = _layers[_count - 1].velocity
		_cut = seconds == 0.0
	_count += 1
	live = source
	_camera = source as CameraSource


## Returns the picture to show, which the caller keeps in exchange for a `spare` frame, and leaves in `state` the view
## of the last orbit in it. Call this once for each picture, in order of time.
func step(state: DirectorState, spare: Frame) -> Frame:
	if _count > 1:
		_drop_hidden(state.time)
	var result: Frame = spare
	if _count > 1:
		_copy(_mix(state), result)
	else:
		live.advance(state, true)
		result = live.frame
		live.frame = spare
		_layers[0].follow(result, state.seconds)
		shown = live
		may_fade = live.may_fade
		if live.orbit:
			_share_view(_camera, state)
	if _cut:
		result.cut = true
		_cut = false
	return result


# Returns a blend's own frame, which the blend needs again if it comes to coast.
func _mix(state: DirectorState) -> Frame:
	var first: Layer = _layers[0]
	var frame: Frame = first.blend.frame if _coasting else first.source.frame
	if _coasting:
		first.coast(state.seconds)
	else:
		first.source.advance(state, true)
		first.follow(frame, state.seconds)
	var shows_view: bool = first.blend.shows_view if _coasting else first.source.orbit != null
	var viewer: Source = first.source if shows_view and not _coasting else null
	shown = _layers[int(_coasting)].source
	may_fade = true
	for index: int in range(1, _count):
		var layer: Layer = _layers[index]
		var source: Source = layer.source
		var blend: Blend = layer.blend
		source.advance(state, true)
		var progress: float = (state.time - layer.time) / layer.seconds
		var are_views: bool = shows_view and source.orbit != null
		blend.mix(frame, source.frame, progress, are_views, _options.aspect, state.blend_obstacles)
		if blend.is_blocked:
			_copy(source.frame, blend.frame)
			blend.frame.cut = true
			blend.shows_view = source.orbit != null
			layer.seconds = 0.0
		if blend.is_blocked or Maths.eased(progress, layer.curve) >= 0.5:
			shown = source
		if source.orbit != null:
			viewer = source
		frame = blend.frame
		shows_view = blend.shows_view
		layer.follow(frame, state.seconds)
	if viewer != null:
		_share_view(viewer as CameraSource, state)
	return frame


static func _share_view(camera: CameraSource, state: DirectorState) -> void:
	var orbit: PlayerView = camera.orbit
	state.has_view = true
	state.view_yaw = orbit.yaw
	state.view_pitch = orbit.pitch
	state.view_tilt = camera.rig.tilt


static func _copy(from: Frame, to: Frame) -> void:
	to.position = from.position
	to.rotation = from.rotation
	to.fov_vertical = from.fov_vertical
	to.fov_horizontal = from.fov_horizontal
	to.near = from.near
	to.far = from.far
	to.cut = from.cut
	to.jump = from.jump
	to.focus_distance = from.focus_distance
	to.f_stop = from.f_stop
	to.black = from.black
	to.time_scale = from.time_scale
	to.has_target = from.has_target
	to.target = from.target


# Drops the layers that lie under a finished one.
func _drop_hidden(time: float) -> void:
	for index: int in range(_count - 1, 0, -1):
		if time - _layers[index].time >= _layers[index].seconds - Maths.SAME_INSTANT:
			_drop(index)
			_coasting = false
			return


func _drop(count: int) -> void:
	for _layer: int in count:
		_layers.push_back(_layers.pop_front())
	_count -= count
