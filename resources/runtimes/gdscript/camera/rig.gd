extends "rig_tuning.gd"
## Runs a live camera's stages (bindings, tilt, view, body, collision, lens, aim and shake) and keeps their state, in
## the project's space. A rig is also the input of its own stages. Whoever steps it fills in the group and the cues.
## A stage that has nothing to do is not called.

const Frame = preload("../frame.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Shake = preload("shake.gd")

## A smaller change of speed than this, in metres a second, is only rounding, and is not worth tuning a stage for.
const SAME_SPEED: float = 0.0005

var _rotation: Basis  # The camera's own rotation before keys, roll and shake.
var _feet: Vector3  # This and `_speed` are the subject's.
var _speed: float


## Forgets all motion, so that the next step starts at rest at the ideal position.
func restart() -> void:
	started = false
	is_cued = true
	tilt = Basis.IDENTITY
	_speed = 0.0
	_body.restart()
	_collider.restart()
	_height.rest()


## Has an orbit take a view in the next step, before it heeds the look.
func give_view(yaw: float, pitch: float, measured_from: Basis) -> void:
	has_view = true
	is_cued = true
	view_yaw = yaw
	view_pitch = pitch
	if tilts and not started:
		tilt = measured_from


## Locks an orbit on to a point for the next step.
func give_lock(point: Vector3) -> void:
	is_locked = true
	is_cued = true
	lock = point


## Moves all that a following camera remembers along with its subject, so that the subject's move does not show. `by`
## turns by `degrees` about the vertical.
func carry(by: Transform3D, degrees: float) -> void:
	if setup.never_turns:
		by = Transform3D(Basis.IDENTITY, by * _feet - _feet)
		degrees = 0.0
	_feet = by * _feet
	_rotation = by.basis * _rotation
	if tilts:
		tilt = by.basis * tilt * by.basis.transposed()
	_body.carry(by, degrees)
	_aimer.carry(by)
	_collider.carry(by)


## Advances the camera by a frame of `elapsed` seconds to the time `now`, writes the result into `frame`, and uses up
## the cues. `facing` is a unit vector, and `left` and `upwards` are the player's look. If `obstacles` is null there is
## no collision. Returns whether anything may be faded in the frame.
func step(feet: Vector3, facing: Vector3, left: float, upwards: float, now: float, elapsed: float,
		obstacles: Obstacles, frame: Frame) -> bool:
	time = now
	seconds = elapsed
	if _stale:
		_tune()
	if _is_bound:
		_bind(feet)
	if _needs_yaw or is_cued or _stale:
		subject_yaw = Maths.yaw_of(facing, subject_yaw)
	anchor = feet + (_tilt_with_subject(facing) if tilts else rise)
	if is_cued:
		_follow_cues(left, upwards)
	elif orbit:
		orbit.turn(left, upwards, subject_yaw, elapsed)
	if _is_bound:
		_bind_to_pitch()
	subject = feet
	aim_point = anchor
	if _follows_height and started:
		var lag: float = _height.step(feet.y - _feet.y, subject_height, elapsed)
		subject.y += lag
		aim_point.y += lag
	_feet = feet
	if conversation:
		conversation.obstacles = obstacles
	_body.step(self)

	var eye: Vector3 = _body.position
	if _owns_aim:
		_rotation = _body.rotation
	if _is_bounded:
		eye = _keep_in_bounds(eye)
	if _collides and obstacles:
		eye = _collider.advance(obstacles, anchor, eye, tilt.y, elapsed)
		frame.jump = _collider.jumped
		if _is_bounded:
			eye = setup.within_bounds(eye)
	else:
		frame.jump = false

	if _lens_varies:
		_lens.step(self, _body, eye)
	if not _owns_aim:
		_rotation = _aimer.turned(_rotation, self, _body, _lens, eye)
	var target: Vector3 = setup.aim_target if _aims_at_point else aim_point
	frame.time = now
	frame.cut = false
	frame.position = eye
	frame.rotation = _rotation
	frame.has_target = _has_target
	frame.target = target
	frame.focus_distance = eye.distance_to(target) if _has_target else Aimer.USUAL_FOCUS
	if conversation:
		frame.cut = conversation.cut
		frame.has_target = true
		frame.target = conversation.focus
		frame.focus_distance = eye.distance_to(conversation.focus)
	if _has_aim_keys:
		_aimer.play_keys(self, _body, _lens, frame)
	_lens.finish(frame, aspect)
	if group_size > 0:
		_lens.fit_group(self, frame)
	if _shakes:
		_shake(frame, obstacles if _collides or conversation else null)
		eye = frame.position
	started = true
	is_locked = false
	return eye.distance_to(feet + _middle) < _fades_within


func _follow_cues(left: float, upwards: float) -> void:
	if orbit != null:
		orbit.turn_as_cued(self, left, upwards)
	is_cued = false
	has_view = false
	holds_view = false
	waiting = false


# Sets the numbers that follow the subject's speed and the game's parameters.
func _bind(feet: Vector3) -> void:
	if started and seconds > 0.0:
		var speed: float = _feet.distance_to(feet) / seconds
		if absf(speed - _speed) > SAME_SPEED or speed == 0.0:
			_speed = speed
	for binding: Binding in _bindings:
		var given: float = _speed if binding.by_speed else _options.parameters.get(binding.input, 0.0)
		if binding.step(given, started, seconds):
			_put(binding, binding.value)


func _bind_to_pitch() -> void:
	for binding: Binding in _pitch_bindings:
		var pitch: float
		if orbit != null:
			pitch = orbit.pitch
		else:
			pitch = Maths.pitch_of(-_rotation.z * tilt) if started else setup.body_pitch
		if binding.step(pitch, started, seconds):
			_put(binding, binding.value)
	if _stale:
		_tune()


# Swings the camera's up towards the subject's by the shortest way, so that nothing flips at the top of a loop. A camera
# on a spring does so gradually. The subject's yaw is then measured from the tilt. Returns the way from the subject's
# feet to its aim point.
func _tilt_with_subject(facing: Vector3) -> Vector3:
	var up: Vector3 = pose.up - facing * facing.dot(pose.up)
	up = up.normalized() if up.length() > Maths.DUST else tilt.y
	var share: float = 1.0 - exp(-2.0 * sqrt(setup.body_stiffness) * seconds) if started and setup.has_memory else 1.0
	var swing: Basis = Maths.swing(tilt.y, up, facing, share)
	tilt = (swing * tilt).orthonormalized()
	_rotation = swing * _rotation
	subject_yaw = Maths.yaw_of(facing * tilt, subject_yaw)
	return rise if pose.aims_at_bone else up * rise.y


# Returns the nearest place in the bounds. An orbit also turns, by as much as keeps the subject at the same place in the
# picture.
func _keep_in_bounds(wanted: Vector3) -> Vector3:
	var eye: Vector3 = setup.within_bounds(wanted)
	if orbit != null and eye != wanted:
		var meant: Vector3 = Maths.unit(aim_point - wanted, orbit.forward) * tilt
		var actual: Vector3 = Maths.unit((aim_point - eye) * tilt, meant)
		var yaw: float = orbit.yaw + Maths.yaw_of(actual, orbit.yaw) - Maths.yaw_of(meant, orbit.yaw)
		_rotation = tilt * Maths.rotation_of(yaw, orbit.pitch + Maths.pitch_of(actual) - Maths.pitch_of(meant))
	return eye


func _shake(frame: Frame, obstacles: Obstacles) -> void:
	var strength: float = setup.shake_strength * _options.shake_scale
	if setup.shake_move > 0.0:
		var way: Vector3 = frame.rotation * Shake.wobble_at(setup, 3, time) * (strength * setup.shake_move)
		var radius: float = _radius + CollisionStage.SKIN
		frame.position = frame.position + way if obstacles == null else obstacles.travel(frame.position, way, radius)
	var angles: Vector3 = Shake.wobble_at(setup, 0, time) * (strength * Shake.AMPLITUDES[setup.shake_preset])
	frame.rotation *= Maths.rotation_of(angles.x, angles.y, angles.z)
