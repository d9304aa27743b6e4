# A camera's settings, with positions and lengths converted to the project's space.

const Channel = preload("channel.gd")
const Maths = preload("maths.gd")
const Space = preload("space.gd")
const Track = preload("track.gd")

# The settings that the first release's exports lack.
const DEFAULTS := {
	"body": {"verticalDamping": 0.0, "shoulder": 0.0, "pairing": []},
	"aim": {"group": [], "targets": []},
	"collision": {"minDistance": 0.0},
	"lens": {"fStop": 0.0, "focus": 0.0},
	"curves": {"fov": [], "roll": [], "yaw": [], "pitch": [], "screenX": [], "screenY": [], "focus": []},
}
const LENGTHS := {
	"body": ["distance", "height", "lead", "shoulder"],
	"collision": ["radius", "minDistance"],
	"lens": ["near", "far", "sizeDistance", "focus"],
}

var body: Dictionary
var aim: Dictionary
var collision: Dictionary
var lens: Dictionary
var shake: Dictionary
var curves := {}  # A channel for each of the camera's own curves.
var has_keys := false
var pairing: Channel
var track: Track  # This and `guide` are null unless the body uses them.
var guide: Track
var subject: String
var aim_height: float
var subject_height: float
var remembers: bool  # Whether each frame depends on earlier ones.

var _bounds := AABB()
var _bounds_turn := Basis()


func _init(camera: Dictionary, rail: Track, guide_rail: Track, space: Space) -> void:
	body = _group(camera, "body", space)
	aim = _group(camera, "aim", space)
	collision = _group(camera, "collision", space)
	lens = _group(camera, "lens", space)
	shake = camera.shake
	for located in [[body, "position"], [aim, "target"]]:
		located[0][located[1]] = space.to_project(Maths.vector(located[0][located[1]]))
	for target in aim.targets:
		target.target = space.to_project(Maths.vector(target.target))
	var keys := _group(camera, "curves", space)
	for curve in keys:
		curves[curve] = Channel.new(keys[curve])
		has_keys = has_keys or keys[curve].size() > 0
	pairing = Channel.new(body.pairing)
	track = rail
	guide = guide_rail
	subject = camera.subject
	aim_height = camera.aimHeight / space.unit
	subject_height = camera.height / space.unit
	remembers = camera.get("remembers", true)
	if camera.has("bounds"):
		_bounds.position = space.to_project(Maths.vector(camera.bounds.position))
		_bounds.size = Maths.vector(camera.bounds["size"]) / space.unit
		_bounds_turn = Maths.turn(Vector3.UP, camera.bounds.yaw)


# The nearest point within the camera's bounds.
func within_bounds(point: Vector3) -> Vector3:
	if _bounds.get_shortest_axis_size() <= 0.0:
		return point
	var local: Vector3 = _bounds_turn.transposed() * (point - _bounds.position)
	var inside := local
	for axis in range(3):
		inside[axis] = Maths.within(local[axis], -_bounds.size[axis] / 2.0, _bounds.size[axis] / 2.0)
	return point + _bounds_turn * (inside - local)


static func _group(camera: Dictionary, key: String, space: Space) -> Dictionary:
	var group: Dictionary = camera.get(key, {}).duplicate(true)
	for setting in DEFAULTS[key]:
		group[setting] = group.get(setting, DEFAULTS[key][setting])
	for setting in LENGTHS.get(key, []):
		group[setting] /= space.unit
	return group
