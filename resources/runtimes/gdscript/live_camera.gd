extends "live_base.gd"
## A camera that follows a live subject. It also has the calls of live_base.gd.

const Cast = preload("camera/cast.gd")
const Rig = preload("camera/rig.gd")
const Setup = preload("camera/setup.gd")

var _name: String
var _cast: Cast
var _rig: Rig = Rig.new(_options)
var _placed: Dictionary = {}  # The aim point of each subject that the game has placed.
var _restarts_on_leap: bool
var _cuts: bool
var _has_group: bool  # Whether the last step was given one.
var _heights: Array[float] = []  # The height of each member of the exported group.


func _init(catalogue: Catalogue, name: String, setup: Setup) -> void:
	super(catalogue)
	_name = name
	_cast = Cast.new(_space)
	_retune(setup)
	catalogue.watch(_on_update)


## Restarts the camera at time 0, at rest at its ideal position, on a frame with `cut`.
func reset() -> void:
	_restart()
	_rig.has_view = false
	_impulses.clear()
	_time = 0.0


## Advances the camera by a frame that lasted `seconds`. `subject_position` is the subject's feet. `group` holds the
## foot positions of others to keep in frame, in the order of the camera's own group, with null for one who is absent.
## The result is written over by the step after next.
func step(subject_position: Vector3, subject_forward: Vector3, seconds: float, group: Array[Variant] = []) -> Frame:
	seconds = _begin(subject_position, subject_forward, seconds)
	if _has_leapt and _restarts_on_leap:
		_restart()
	if _has_group or group:
		_read_group(group)
	if _is_locked or _holds_view:
		_cue()
	var frame: Frame = _frame_before
	_frame_before = _frame
	_frame = frame
	var may_fade: bool = _rig.step(_feet, _facing, _look_yaw, _look_pitch, _time, seconds, _obstacles, frame)
	_look_yaw = 0.0
	_look_pitch = 0.0
	if _cuts:
		_cuts = false
		frame.cut = true
	if _is_fading or may_fade:
		_is_fading = _fading.step(frame, _rig.setup, _player, _obstacles, seconds)
	_steady = frame
	if _converts or _time < _jolted_until:
		_finish(frame)
	return frame


## Says where another subject's aim point now is, for an aim track or a lock.
func place_subject(name: String, point: Vector3) -> void:
	if not point.is_finite():
		return
	_placed[name] = _space.to_project(point)
	var pose: Pose = _cast.find(name)
	if pose != null:
		pose.position = _space.to_project(point) - pose.rise
		pose.is_placed = true


## Says where the subject's aim bone is in the next step. The camera keeps that offset from the feet until it is given
## another.
func place_aim(point: Vector3) -> void:
	if point.is_finite():
		_player.bone = _space.to_project(point)
		_has_bone = true


## Changes a number such as "body.distance" or "lens.fov" from the next step on, within the field's range. Returns false
## for an unknown key, or a value that is not finite.
func set_setting(key: String, value: float) -> bool:
	return _rig.set_setting(key, value)


func _view() -> Vector2:
	if _rig.has_view:
		return Vector2(_rig.view_yaw, _rig.view_pitch)
	return Vector2.ZERO if _rig.orbit == null else Vector2(_rig.orbit.yaw, _rig.orbit.pitch)


func _view_tilt() -> Basis:
	return _rig.tilt


func _set_view(yaw: float, pitch: float) -> void:
	_rig.give_view(yaw, pitch, _rig.tilt)


func _carry_cameras(by: Transform3D, yaw: float, _metres: float) -> bool:
	if _rig.setup.follows:
		_rig.carry(by, yaw)
	return _rig.setup.follows


func _restart() -> void:
	_cuts = _cuts or _rig.started
	_rig.restart()


func _cue() -> void:
	_rig.holds_view = _holds_view
	_holds_view = false
	if _is_locked and (_locked_name == "" or _placed.has(_locked_name)):
		var point: Vector3 = _locked_point if _locked_name == "" else _placed[_locked_name]
		_rig.give_lock(point)


func _read_group(group: Array[Variant]) -> void:
	_has_group = not group.is_empty()
	_rig.group_size = 0
	for index: int in group.size():
		if group[index] == null:
			continue
		if _rig.group_size == _rig.group.size():
			_rig.group.append(Pose.new())
		var position: Vector3 = group[index]
		var member: Pose = _rig.group[_rig.group_size]
		if position.is_finite():
			member.position = _space.to_project(position)
		member.height = _heights[index] if index < _heights.size() else _player.height
		_rig.group_size += 1


func _on_update() -> void:
	var setup: Setup = _catalogue.setup(_name) if _catalogue.has("camera", _name) else null
	if setup != null:
		_retune(setup)


func _retune(setup: Setup) -> void:
	if not setup.group.is_empty() or not setup.targets.is_empty():
		_cast.replace(_catalogue)
	_player.set_exported_size(setup.subject_height, setup.aim_height)
	_rig.retune(setup, _player, _cast)
	_add_parameters_of(_catalogue.find("camera", _name))
	subject = setup.subject
	tilts = _rig.tilts
	_restarts_on_leap = setup.depends_on_subject
	for target: Setup.Target in setup.targets:
		var pose: Pose = _cast.find(target.subject)
		if pose != null and not pose.is_placed:
			pose.position = target.point - pose.rise
	_heights.clear()
	for member: String in setup.group:
		_heights.append(setup.subject_height if _cast.find(member) == null else _cast.find(member).height)
	while _rig.group.size() < _heights.size():
		_rig.group.append(Pose.new())
