extends "rig_input.gd"
## The part of a rig that owns its stages, and keeps them in tune with the settings, the bindings, the player's options
## and the subject's size.
##
## A script reads its own members several times faster than another object's, and a call costs more still. So the rig
## and its stages keep the settings that they need in every step, and a change tunes only the stages that it concerns.

const Aimer = preload("aimer.gd")
const Binding = preload("binding.gd")
const Bodies = preload("../generated/bodies.gd")
const Body = preload("../bodies/body.gd")
const Cast = preload("cast.gd")
const Collider = preload("../collision/collider.gd")
const CollisionStage = preload("../collision/collision_stage.gd")
const ConversationBody = preload("../bodies/conversation_body.gd")
const HeightFollower = preload("height_follower.gd")
const Lens = preload("lens.gd")
const Maths = preload("../base/maths.gd")
const Options = preload("options.gd")
const OrbitCollider = preload("../collision/orbit_collider.gd")
const PlayerView = preload("../bodies/player_view.gd")
const Setting = preload("setting.gd")

var pose: Pose
## The body, if the player turns it.
var orbit: PlayerView
## The body, if it films conversations.
var conversation: ConversationBody

var _options: Options
var _body: Body
var _collider: CollisionStage
var _lens: Lens = Lens.new()
var _aimer: Aimer = Aimer.new()
var _height: HeightFollower = HeightFollower.new()
var _stale: int  # The parts that must be tuned before the next step uses them.
var _bindings: Array[Binding] = []  # Those that follow the pitch are in `_pitch_bindings` instead.
var _pitch_bindings: Array[Binding] = []
var _settings: Dictionary = {}  # The Setting of each key that has been set.

# These are from the settings.
var _is_bound: bool
var _needs_yaw: bool  # An orbit usually needs its subject's yaw only to start.
var _follows_height: bool
var _radius: float
var _is_bounded: bool
var _collides: bool
var _lens_varies: bool
var _owns_aim: bool
var _aims_at_point: bool
var _has_target: bool
var _has_aim_keys: bool
var _shakes: bool
var _fades_within: float  # Further from the subject's middle than this, the camera fades nothing.
var _middle: Vector3  # From its feet.


func _init(options: Options) -> void:
	_options = options
	var _error: int = options.changed.connect(_on_changed.bind(Setting.Part.ALL))


## Takes new settings, and carries on from the present state. The aim track looks at the subjects of `cast`.
func retune(next: Setup, followed: Pose, cast: Cast) -> void:
	if setup == null or next.body_type != setup.body_type:
		var before: Body = _body
		_body = Bodies.SCRIPTS[next.body_type].new()
		if before != null:
			_body.ideal = before.ideal
			_body.spring = before.spring
		orbit = _body as PlayerView
		conversation = _body as ConversationBody
		is_cued = true
		if orbit != null:
			_collider = OrbitCollider.new()
		else:
			_collider = Collider.new()
	elif next.collision_mode != setup.collision_mode:
		_collider.restart()
	if followed != pose:
		pose = followed
		var on_resized: Callable = _on_changed.bind(Setting.Part.BODY | Setting.Part.FADE)
		if not pose.resized.is_connected(on_resized):
			var _error: int = pose.resized.connect(on_resized)
	setup = next
	targets.clear()
	for target: Setup.Target in next.targets:
		targets.append(null if target.subject == "" else cast.find(target.subject))
	_read_kinds()
	_read_bindings()
	_stale = Setting.Part.ALL
	_tune()


## Changes a number, which is in the engine's units. Returns false for an unknown key or a value that is not finite. A
## binding of the same number overrides it.
func set_setting(key: String, value: float) -> bool:
	var setting: Setting = _settings.get(key)
	if setting == null and Setup.SETTABLE.has(key):
		setting = Setting.new(key)
		_settings[key] = setting
	if setting == null or not is_finite(value):
		return false
	_put(setting, clampf(value / setup.unit if setting.is_length else value, setting.least, setting.most))
	if _is_bound:
		for binding: Binding in setup.bindings:
			if binding.member == setting.member and not is_nan(binding.value):
				_put(binding, binding.value)
	return true


func _put(setting: Setting, value: float) -> void:
	setup.set(setting.member, value)
	if orbit and setting.is_of_view:
		orbit.set(setting.member, value)
	_stale |= setting.parts


func _on_changed(parts: int) -> void:
	_stale |= parts


func _tune() -> void:
	if _stale & Setting.Part.FADE:
		subject_height = pose.height
		rise = pose.rise
		_middle = Vector3.UP * (subject_height / 2.0)
		_fades_within = subject_height * (0.5 + setup.fade_subject) if orbit else 0.0
		if setup.fade_distance > 0.0 or setup.fade_occluders:
			_fades_within = INF
	if _stale & Setting.Part.LENS:
		aspect = _options.aspect
		fov = clampf(setup.lens_fov + _options.fov_offset, 1.0, 179.0)
		_lens.retune(setup, fov)
		if _options.fov_offset > 0.0:
			_stale |= Setting.Part.COLLISION
	if _stale & Setting.Part.BODY:
		_body.retune(self)
		_needs_yaw = not orbit or tilts or setup.body_recentre > 0.0
	if _stale & Setting.Part.HEIGHT:
		_height.damping = setup.body_vertical_damping
		_height.hold_height = setup.body_hold_height
		_follows_height = not tilts and (_height.damping > 0.0 or _height.hold_height > 0.0)
		if not _follows_height:
			_height.rest()
	if _stale & Setting.Part.COLLISION:
		_radius = setup.collision_radius
		if _options.fov_offset > 0.0:
			_radius *= Maths.half_tan(fov) / Maths.half_tan(setup.lens_fov)  # A wider lens has a larger near plane.
		_collider.retune(setup, _radius)
	_stale = 0


# Reads the settings that neither a game nor a binding can change.
func _read_kinds() -> void:
	tilts = setup.trails and setup.aim_up == Setup.AimUp.SUBJECT
	if not tilts:
		tilt = Basis.IDENTITY
	_is_bounded = setup.has_bounds
	_collides = setup.collision_mode != Setup.CollisionMode.OFF
	_lens_varies = setup.track != null or setup.has_keys or setup.lens_size_distance > 0.0 or setup.converses
	_owns_aim = setup.owns_aim
	_aims_at_point = setup.aim_type == Setup.AimType.POINT
	_has_target = _aims_at_point or setup.aim_type == Setup.AimType.SUBJECT or setup.subject != ""
	_has_aim_keys = setup.has_keys or not setup.targets.is_empty()
	_shakes = setup.shake_preset != Setup.ShakePreset.NONE
	_aimer.retune(setup)
	if orbit != null:
		for member: StringName in Setting.OF_VIEW:
			orbit.set(member, setup.get(member))


func _read_bindings() -> void:
	var replaced: Array[Binding] = _bindings + _pitch_bindings
	_bindings.clear()
	_pitch_bindings.clear()
	_is_bound = not setup.bindings.is_empty()
	for binding: Binding in setup.bindings:
		(_pitch_bindings if binding.by_pitch else _bindings).append(binding)
		for before: Binding in replaced:
			if before.member == binding.member and not is_nan(before.value):
				binding.value = before.value
				binding.goal = before.goal
				_put(binding, binding.value)
