## The calls that a live camera and a director share. All arguments and results are in the export's space and units, and
## a call or a property that is given a number that is not finite does nothing.

const Catalogue = preload("loading/catalogue.gd")
const Fading = preload("camera/fading.gd")
const Frame = preload("frame.gd")
const GameObstacles = preload("collision/game_obstacles.gd")
const Impulses = preload("camera/impulses.gd")
const Json = preload("base/json.gd")
const Maths = preload("base/maths.gd")
const Obstacles = preload("collision/obstacles.gd")
const Options = preload("camera/options.gd")
const Pose = preload("camera/pose.gd")
const Space = preload("base/space.gd")

## The picture's width over its height.
var aspect: float:
	get:
		return _options.aspect
	set(value):
		_options.change(&"aspect", value if value > 0.0 else NAN)
## The player's option, which multiplies all live shake.
var shake_scale: float:
	get:
		return _options.shake_scale
	set(value):
		_options.change(&"shake_scale", 0.0 if value < 0.0 else value)
## The player's option, in degrees that are added to each live camera's FOV.
var fov_offset: float:
	get:
		return _options.fov_offset
	set(value):
		_options.change(&"fov_offset", value)
## The player's up, for cameras that tilt with their subject.
var up: Vector3:
	get:
		return _space.axes * _up
	set(value):
		if value.is_finite():
			_up = Maths.unit(value * _space.axes, _up)
			_player.up = _up
## The way that the player is looking, as the {yaw, pitch} that `set_view` takes.
var view: Dictionary:
	get:
		var angles: Vector2 = _view()
		return {"yaw": Maths.short_way(angles.x + _space.yaw, 360.0), "pitch": angles.y}
## Whether a camera that has been run tilts with the player, and so needs `up`.
var tilts: bool
## The name of the subject that is followed, or "".
var subject: String
## What the cameras collide with and fade, leaving out the subject: null, or an object with these methods. Only `sweep`
## is required.[br]
## sweep(from, to, radius): null, or the {distance, normal} of a moving sphere's first contact. A radius of 0 is a ray.
## A surface that the sphere touches at the start stops the sphere only if it moves into that surface.[br]
## nearest(point, reach): null, or the {distance, normal} of the nearest surface within reach.[br]
## encloses(point, reach): whether the point is inside something solid.[br]
## occluders(from, to): the {id, name} of each object that is seen on a line, where `id` is an integer.[br]
## A normal runs from the surface towards the sphere's centre.
var world: Object:
	set(value):
		world = value
		_obstacles = GameObstacles.of(value, _space)

var _catalogue: Catalogue
var _space: Space
var _converts: bool
var _obstacles: Obstacles
var _options: Options = Options.new()
var _player: Pose = Pose.new()
var _time: float
var _owed: float  # The seconds of the steps that were given no position.
var _has_leapt: bool  # Whether the player has in this step.
var _has_bone: bool  # Whether the game has placed the player's aim bone for this step.
var _is_placed: bool
var _has_stepped: bool
var _was_whole: bool  # Whether any step has had both a finite position and a finite forward.
var _feet: Vector3  # This and the next three are the player's.
var _velocity: Vector3
var _facing: Vector3 = Vector3.FORWARD
var _up: Vector3 = Vector3.UP
var _look_yaw: float
var _look_pitch: float
var _holds_view: bool
var _is_locked: bool
var _locked_name: String  # The subject that is locked on to, if any. It takes the place of `_locked_point`.
var _locked_point: Vector3
var _impulses: Impulses = Impulses.new()
var _jolted_until: float = -INF
@warning_ignore("unused_private_class_variable")
var _fading: Fading = Fading.new()
@warning_ignore("unused_private_class_variable")
var _is_fading: bool = true
var _frame: Frame = Frame.new()  # The game may still hold this result and the one before it.
@warning_ignore("unused_private_class_variable")
var _frame_before: Frame = Frame.new()
var _steady: Frame = _frame  # The latest frame before jolts, in the project's space.
var _unjolted: Frame = Frame.new()
var _seen_feet: Vector3  # The player's in that frame.


func _init(catalogue: Catalogue) -> void:
	_catalogue = catalogue
	_space = catalogue.space.copy()
	_converts = _space.differs
	aspect = catalogue.aspect


## Turns the orbit camera that is on screen, if there is one, by degrees to the left and upwards.
func look(yaw: float, pitch: float) -> void:
	if is_finite(yaw + pitch):
		_look_yaw += yaw
		_look_pitch += pitch


## Has every orbit take a view in the next step, within its limits of pitch. This replaces any earlier `look`.
func set_view(yaw: float, pitch: float) -> void:
	if is_finite(yaw + pitch):
		_set_view(fmod(yaw - _space.yaw, 360.0), pitch)
		_look_yaw = 0.0
		_look_pitch = 0.0


## Does the same as `set_view` for a direction, and keeps an orbit from drifting back behind the player in that step.
func look_along(direction: Vector3) -> void:
	if direction.is_finite() and direction != Vector3.ZERO:
		var way: Vector3 = (direction * _space.axes * _view_tilt()).normalized()
		set_view(Maths.yaw_of(way, _view().x) + _space.yaw, Maths.pitch_of(way))
		_holds_view = true


## Sets an input of bindings. Returns false if no binding has it.
func set_parameter(name: String, value: float) -> bool:
	if not (is_finite(value) and _options.parameters.has(name)):
		return false
	_options.parameters[name] = value
	return true


## Has an orbit turn to keep a subject in the picture. Null lets go, and leaves the view where it is. Returns false, and
## changes nothing, for a name that a director does not know.
func lock_on(name: Variant) -> bool:
	var text: String = "" if name == null else str(name)
	if text != "" and not _knows(text):
		return false
	_locked_name = text
	_is_locked = text != ""
	return true


## Locks an orbit on to a point, until it is given another or lets go.
func lock_on_point(point: Vector3) -> void:
	if point.is_finite():
		_locked_name = ""
		_locked_point = _space.to_project(point)
		_is_locked = true


## Jolts the view from now. `strength` is the largest angle in degrees and `move` the longest move, and both fall to
## nothing at `radius` from `position`.
func shake(position: Vector3, strength: float, radius: float, seconds: float, move: float = 0.0) -> void:
	if position.is_finite() and is_finite(strength + seconds + move) and radius > 0.0:
		var unit: float = _space.unit
		_impulses.add(_space.to_project(position), strength, radius / unit, seconds, _time, move / unit)
		_jolted_until = maxf(_jolted_until, _time + seconds)


## Says that the whole world has moved by `offset`, and turned `yaw` degrees to the left about the player, as at a
## change of origin. Zones, rails and takes move with it, so nothing shows.
func shift(offset: Vector3, yaw: float = 0.0) -> void:
	if offset.is_finite() and is_finite(yaw):
		var games_up: Vector3 = up
		_space.shift(_feet, offset, yaw)
		_converts = true
		_obstacles = GameObstacles.of(world, _space)
		up = games_up


## Says that the player has been moved by `offset` and turned `yaw` degrees to the left, within a level that stays where
## it is, as by a portal or a turning platform. The cameras that follow the player go along, so nothing shows.
func carry(offset: Vector3, yaw: float = 0.0) -> void:
	if not (offset.is_finite() and is_finite(yaw)):
		return
	var move: Vector3 = offset * _space.axes / _space.unit
	var turn: Basis = Basis(Vector3.UP, deg_to_rad(yaw))
	var by: Transform3D = Transform3D(turn, _feet + move - turn * _feet)
	if _carry_cameras(by, yaw, move.length()):
		_velocity = turn * _velocity
		_feet += move
		_facing = turn * _facing


## Finds what is under the middle of the latest picture, beyond the player and within `reach` of the camera. Returns
## {position, hit}. With no hit, the position is at the end of the reach.
func crosshair(reach: float) -> Dictionary:
	var forward: Vector3 = -_steady.rotation.z
	var metres: float = minf(reach / _space.unit, _steady.far) if reach > 0.0 else 0.0
	var beyond: float = minf(maxf(forward.dot(_seen_feet + _player.rise - _steady.position), 0.0), metres)
	var from: Vector3 = _steady.position + forward * beyond
	var to: Vector3 = _steady.position + forward * metres
	var hit: bool = _obstacles != null and _obstacles.sights(from, to)
	return {"position": _space.to_engine(from + forward * _obstacles.distance if hit else to), "hit": hit}


# A live camera and a director each have their own version of this function and the next four. This one returns the
# view's yaw and pitch, in the project's space.
func _view() -> Vector2:
	return Vector2.ZERO


func _view_tilt() -> Basis:
	return Basis.IDENTITY


func _set_view(_yaw: float, _pitch: float) -> void:
	pass


func _knows(_subject_name: String) -> bool:
	return true


# Returns whether the player goes along.
func _carry_cameras(_by: Transform3D, _yaw: float, _metres: float) -> bool:
	return false


func _add_parameters_of(camera: Dictionary) -> void:
	for binding: Dictionary in Json.objects(camera, "bindings"):
		if binding.input not in ["pitch", "speed"] and not _options.parameters.has(binding.input):
			_options.parameters[binding.input] = 0.0


# Places the player and advances the clock. Returns the seconds by which to step.
func _begin(position: Vector3, forward: Vector3, seconds: float) -> float:
	if _converts:
		position = _space.to_project(position)
		forward *= _space.axes
	var moved: Vector3 = position - _feet
	_has_leapt = false
	if moved.length() < Pose.LEAST_METRES and seconds > 0.0 and seconds < INF and _owed == 0.0 and _was_whole:
		_velocity = moved / seconds
		_feet = position
	else:
		seconds = _begin_unusual(position, forward, seconds)
	_time += seconds
	var size: float = forward.length()
	if size > 0.000000001 and size < INF:
		_facing = forward / size
	_seen_feet = _feet
	_player.position = _feet
	if _has_bone:
		_has_bone = false
		_player.take_bone()
	return seconds


# A position that is not finite stops the clock, and the next good one makes up the time. Cameras that had to
# start without a whole pose start again when there is one.
func _begin_unusual(position: Vector3, forward: Vector3, seconds: float) -> float:
	var restarts: bool = false
	if not _was_whole:
		_was_whole = position.is_finite() and forward.is_finite()
		restarts = _was_whole and _has_stepped
		_has_stepped = true
	if seconds > 0.0 and seconds < INF:
		_owed += seconds
	if not position.is_finite():
		return 0.0
	seconds = _owed
	_owed = 0.0
	var moved: Vector3 = position - _feet if _is_placed else Vector3.ZERO
	_has_leapt = restarts or Pose.is_leap(moved, _velocity, seconds)
	if seconds > 0.0:
		_velocity = moved / seconds
	_feet = position
	_is_placed = true
	return seconds


# Adds the jolts to a frame, and converts it for the game. A frame that needs neither is itself `_steady`.
func _finish(frame: Frame) -> void:
	_steady = _unjolted
	_steady.position = frame.position
	_steady.rotation = frame.rotation
	_steady.far = frame.far
	if _time < _jolted_until:
		_impulses.shake(frame, _options.shake_scale, _obstacles)
	if _converts:
		_space.frame_to_engine(frame)
