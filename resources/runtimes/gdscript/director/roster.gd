## The live cameras of one director. Each is made the first time that it is asked for.

const CameraSource = preload("camera_source.gd")
const Cast = preload("../camera/cast.gd")
const Catalogue = preload("../loading/catalogue.gd")
const Options = preload("../camera/options.gd")
const Pose = preload("../camera/pose.gd")
const Setup = preload("../camera/setup.gd")

## A CameraSource for each name that has been asked for.
var made: Dictionary = {}

var _catalogue: Catalogue
var _cast: Cast
var _options: Options


func _init(catalogue: Catalogue, cast: Cast, options: Options) -> void:
	_catalogue = catalogue
	_cast = cast
	_options = options


## The names of an exported director's usual camera and of its zones' cameras.
static func cameras_of(director: Dictionary) -> Array[String]:
	var names: Array[String] = [director.camera]
	for zone: Dictionary in director.zones:
		names.append(zone.camera)
	return names


func has(name: String) -> bool:
	return made.has(name) or _catalogue.has("camera", name)


## Reports an error and returns null if the camera cannot be made.
func camera(name: String) -> CameraSource:
	var setup: Setup = null if made.has(name) else _catalogue.setup(name)
	if setup != null:
		var source: CameraSource = CameraSource.new(name, _options)
		source.retune(setup, _cast)
		made[name] = source
	return made.get(name)


## Those of a director's cameras that run while they wait, so as to be settled when they take over.
func always_running(director: Dictionary) -> Array[CameraSource]:
	var found: Array[CameraSource] = []
	for name: String in cameras_of(director):
		if camera(name).setup.remembers and not found.has(camera(name)):
			found.append(camera(name))
	return found


## Gives each camera the catalogue's settings.
func retune() -> void:
	for source: CameraSource in made.values():
		var setup: Setup = _catalogue.setup(source.name) if _catalogue.has("camera", source.name) else null
		if setup != null:
			source.retune(setup, _cast)


func carry(carried: Pose, by: Transform3D, yaw: float, metres: float) -> void:
	for name: String in made:
		camera(name).carry(carried, by, yaw, metres)


## Whether a camera that has been made tilts with a subject.
func tilts_with(subject: Pose) -> bool:
	return made.values().any(func(source: CameraSource) -> bool: return source.rig.tilts and source.rig.pose == subject)
