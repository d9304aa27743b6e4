extends "../generated/settings.gd"
## All that an export says about one camera, in the project's space. The base class has the settings that come from the
## editor's table of fields, and this class adds the rails, keys and lists.

const Binding = preload("binding.gd")
const Channel = preload("../base/channel.gd")
const Json = preload("../base/json.gd")
const Space = preload("../base/space.gd")
const Track = preload("../rails/track.gd")


## One entry of an aim track.
class Target:
	var time: float
	var blend: float
	var is_path: bool
	var is_own_subject: bool
	var focus_only: bool
	var subject: String
	var point: Vector3


## Why the camera cannot be played, or empty.
var error: String
var subject: String
var aim_height: float
var subject_height: float
## The names of the others to keep in frame.
var group: Array[String] = []
var targets: Array[Target] = []
var bindings: Array[Binding] = []
## Whether the camera goes wherever its subject goes, with no rail.
var follows: bool
## Whether the camera's pose depends on its subject. A camera may also have a subject only to focus on.
var depends_on_subject: bool
## Whether each frame depends on earlier ones.
var remembers: bool
## This and `guide` are null unless the body uses them.
var track: Track
var guide: Track
## The distance along the dolly's rail for each distance along its guide.
var pairing: Channel
## Whether any of the seven channels below has keys.
var has_keys: bool
var fov_keys: Channel
var roll_keys: Channel
var yaw_keys: Channel
var pitch_keys: Channel
var screen_x_keys: Channel
var screen_y_keys: Channel
var focus_keys: Channel
var has_bounds: bool
## The engine's units in a metre.
var unit: float


## `track_named` gives the Track for a rail's name, or null.
func _init(camera: Dictionary, track_named: Callable, space: Space) -> void:
	unit = space.unit
	var reader: SettingsReader = SettingsReader.new(camera, space)
	read(reader)
	for need: Dictionary in Json.objects(camera, "needs"):
		if need.name not in KNOWN_NEEDS:
			reader.refuse('uses "%s", %s' % [need.name, SettingsReader.UNKNOWN])
	if needs_rail:
		track = _rail(body_rail, track_named, reader)
	if body_guide != "":
		guide = _rail(body_guide, track_named, reader)
	_read_bindings(Json.objects(camera, "bindings"), reader)
	error = reader.error
	if error != "":
		return
	subject = camera.subject
	aim_height = camera.aimHeight / unit
	subject_height = camera.height / unit
	remembers = camera.get("remembers", true)
	follows = needs_subject and not needs_rail
	var watches: bool = aim_type == AimType.SUBJECT or lens_size_distance > 0.0
	depends_on_subject = needs_subject or watches or collision_mode != CollisionMode.OFF
	has_bounds = bounds_size[bounds_size.min_axis_index()] > 0.0
	var body: Dictionary = camera.body
	var aim: Dictionary = camera.aim
	var curves: Dictionary = camera.get("curves", {})
	pairing = Channel.new(body, "pairing")
	_read_keys(curves)
	for member: Dictionary in Json.objects(aim, "group"):
		group.append(member.name)
	for target: Dictionary in Json.objects(aim, "targets"):
		targets.append(_target_of(target, space))


## The nearest point within the camera's bounds.
func within_bounds(point: Vector3) -> Vector3:
	var turn: Basis = Basis(Vector3.UP, deg_to_rad(bounds_yaw))
	var local: Vector3 = (point - bounds_position) * turn
	return point + turn * (local.clamp(-bounds_size / 2.0, bounds_size / 2.0) - local)


## The vertical field of view for an angle along the lens's own axis.
func vertical(fov: float, aspect: float) -> float:
	return fov if lens_fov_axis == LensFovAxis.VERTICAL else rad_to_deg(2.0 * atan(tan(deg_to_rad(fov) / 2.0) / aspect))


func _read_bindings(listed: Array[Dictionary], reader: SettingsReader) -> void:
	if listed.size() > Binding.MOST_IN_CAMERA:
		reader.refuse("has too many bindings.")
	for data: Dictionary in listed:
		if not SETTABLE.has(data.get("setting")):
			reader.refuse('binds "%s", %s' % [data.get("setting"), SettingsReader.UNKNOWN])
		elif Json.objects(data, "curve").is_empty():
			reader.refuse("has a binding with no curve. Export it again.")
		else:
			bindings.append(Binding.new(str(data.setting), data))


func _read_keys(curves: Dictionary) -> void:
	fov_keys = Channel.new(curves, "fov")
	roll_keys = Channel.new(curves, "roll")
	yaw_keys = Channel.new(curves, "yaw")
	pitch_keys = Channel.new(curves, "pitch")
	screen_x_keys = Channel.new(curves, "screenX")
	screen_y_keys = Channel.new(curves, "screenY")
	focus_keys = Channel.new(curves, "focus")
	for keys: Array in curves.values():
		has_keys = has_keys or not keys.is_empty()


static func _rail(name: String, track_named: Callable, reader: SettingsReader) -> Track:
	var found: Track = track_named.call(name)
	if found == null:
		reader.refuse('needs the rail "%s". Export it again with that rail.' % name)
	return found


static func _target_of(data: Dictionary, space: Space) -> Target:
	var target: Target = Target.new()
	target.time = data.time
	target.blend = data.blend
	target.is_path = data.type == "path"
	target.is_own_subject = data.type == "ownSubject"
	target.focus_only = data.get("focusOnly", false)
	target.subject = data.subject
	target.point = space.to_project(Json.vector(data.target))
	return target
