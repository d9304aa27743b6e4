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
const HeightFollower = preload("height_follower.gd")
const Lens = preload("lens.gd")
const Maths = preload("../base/maths.gd")
const Options = preload("options.gd")
const OrbitCollider = preload("../collision/orbit_collider.gd")
const PlayerView = preload("../bodies/player_view.gd")

## The parts of a rig that can be out of tune, as bits.
enum Part { BODY = 1, HEIGHT = 2, LENS = 4, COLLISION = 8, FADE = 16, ALL = 31 }

## The parts that keep a setting, by its key or else by its group. Any other setting is read in each step.
const PARTS: Dictionary = {
	"body": Part.BODY,
	"body.verticalDamping": Part.HEIGHT,
	"body.holdHeight": Part.HEIGHT,
	"lens": Part.LENS,
	"lens.fov": Part.LENS | Part.BODY | Part.COLLISION,
	"collision": Part.COLLISION,
	"fade": Part.FADE,
}

var pose: Pose
## The body, if the player turns it.
var orbit: PlayerView

var _options: Options
var _body: Body
var _collider: CollisionStage
var _lens: Lens = Lens.new()
var _aimer: Aimer = Aimer.new()
var _height: HeightFollower = HeightFollower.new()
var _stale: int  # The parts that must be tuned before the next step uses them.
var _bindings: Array[Binding] = []  # Those that follow the pitch are in `_pitch_bindings` instead.
var _pitch_bindings: Array[Binding] = []
var _parts_of: Dictionary = {}  # For each key that has been set or bound.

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
var _fades_within: float  # Further from the subject's feet than this, the camera fades nothing.


func _init(options: Options) -> void:
	_options = options
	var _error: int = options.changed.connect(_on_changed.bind(Part.ALL))


## Takes new settings, and carries on from the present state. The aim track looks at the subjects of `cast`.
func retune(next: Setup, followed: Pose, cast: Cast) -> void:
	if setup == null or next.body_type != setup.body_type:
		var before: Body = _body
		_body = Bodies.SCRIPTS[next.body_type].new()
		if before != null:
			_body.ideal = before.ideal
			_body.spring = before.spring
		orbit = _body as PlayerView
		is_cued = true
		if orbit != null:
			_collider = OrbitCollider.new()
		else:
			_collider = Collider.new()
	elif next.collision_mode != setup.collision_mode:
		_collider.restart()
	if followed != pose:
		pose = followed
		var on_resized: Callable = _on_changed.bind(Part.BODY | Part.FADE)
		if not pose.resized.is_connected(on_resized):
			var _error: int = pose.resized.connect(on_resized)
	setup = next
	targets.clear()
	for target: Setup.Target in next.targets:
		targets.append(null if target.subject == "" else cast.find(target.subject))
	_read_kinds()
	_read_bindings()
	_stale = Part.ALL
	_tune()


## Changes a number of the setup. Returns false for an unknown key or a value that is not finite.
func set_setting(key: String, value: float) -> bool:
	if not setup.set_setting(key, value):
		return false
	var member: StringName = Setup.SETTABLE[key][0]
	if orbit != null:
		orbit.set(member, setup.get(member))
	_stale |= _parts_with(key)
	if _is_bound:
		for binding: Binding in setup.bindings:
			if binding.member == member and not is_nan(binding.value):
				_apply(binding)
	return true


# Puts a binding's value in place of its setting's own.
func _apply(binding: Binding) -> void:
	setup.set(binding.member, binding.value)
	if orbit != null and not binding.by_pitch:
		orbit.set(binding.member, binding.value)
	var parts: int = _parts_of[binding.key]
	_stale |= parts


func _parts_with(key: String) -> int:
	if not _parts_of.has(key):
		_parts_of[key] = PARTS.get(key, PARTS.get(key.get_slice(".", 0), 0))
	return _parts_of[key]


func _on_changed(parts: int) -> void:
	_stale |= parts


func _tune() -> void:
	aspect = _options.aspect
	subject_height = pose.height
	rise = pose.rise
	var offset: float = _options.fov_offset
	fov = setup.lens_fov if offset == 0.0 else clampf(setup.lens_fov + offset, 1.0, 179.0)
	if _stale & Part.BODY:
		_body.retune(self)
		_needs_yaw = orbit == null or tilts or setup.body_recentre > 0.0
	if _stale & Part.HEIGHT:
		_height.damping = setup.body_vertical_damping
		_height.hold_height = setup.body_hold_height
		_follows_height = not tilts and (_height.damping > 0.0 or _height.hold_height > 0.0)
		if not _follows_height:
			_height.rest()
	if _stale & Part.LENS:
		_lens.retune(setup, fov)
	if _stale & Part.COLLISION:
		_radius = setup.collision_radius
		if offset > 0.0:
			_radius *= Maths.half_tan(fov) / Maths.half_tan(setup.lens_fov)  # A wider lens has a larger near plane.
		_collider.retune(setup, _radius)
	if _stale & Part.FADE:
		_fades_within = subject_height * (1.0 + setup.fade_subject) if orbit != null else 0.0
		if setup.fade_distance > 0.0 or setup.fade_occluders:
			_fades_within = INF
	_stale = 0


# Reads the settings that neither a game nor a binding can change.
func _read_kinds() -> void:
	tilts = setup.trails and setup.aim_up == Setup.AimUp.SUBJECT
	if not tilts:
		tilt = Basis.IDENTITY
	_is_bounded = setup.has_bounds
	_collides = setup.collision_mode != Setup.CollisionMode.OFF
	_lens_varies = setup.track != null or setup.has_keys or setup.lens_size_distance > 0.0
	_owns_aim = setup.owns_aim
	_aims_at_point = setup.aim_type == Setup.AimType.POINT
	_has_target = _aims_at_point or setup.aim_type == Setup.AimType.SUBJECT or setup.subject != ""
	_has_aim_keys = setup.has_keys or not setup.targets.is_empty()
	_shakes = setup.shake_preset != Setup.ShakePreset.NONE
	_aimer.retune(setup)
	if orbit != null:
		for member: StringName in PlayerView.SETTINGS:
			orbit.set(member, setup.get(member))


func _read_bindings() -> void:
	var replaced: Array[Binding] = _bindings + _pitch_bindings
	_bindings.clear()
	_pitch_bindings.clear()
	_is_bound = not setup.bindings.is_empty()
	for binding: Binding in setup.bindings:
		(_pitch_bindings if binding.by_pitch else _bindings).append(binding)
		var _parts: int = _parts_with(binding.key)
		for before: Binding in replaced:
			if before.key == binding.key and not is_nan(before.value):
				binding.take_over(before.value, before.goal)
				_apply(binding)
