## Reads the settings of an exported camera by their keys, such as "lens.fov", and converts them to the project's space.
## `otherwise` is the value for a key that the export lacks. Without it, a missing key is an error.

const Json = preload("../base/json.gd")
const Space = preload("../base/space.gd")

const UNKNOWN: String = "which this runtime does not know. Copy in the runtime that came with the export."

## Why the camera cannot be played, or empty.
var error: String

var _camera: Dictionary
var _space: Space


func _init(camera: Dictionary, space: Space) -> void:
	_camera = camera
	_space = space


func number(key: String, otherwise: Variant = null) -> float:
	return _value(key) if _has(key, otherwise) else _or(otherwise, 0.0)


func length(key: String, otherwise: Variant = null) -> float:
	return number(key) / _space.unit if _has(key, otherwise) else _or(otherwise, 0.0)


func position(key: String, otherwise: Variant = null) -> Vector3:
	return _space.to_project(Json.vector(_value(key))) if _has(key, otherwise) else _or(otherwise, Vector3.ZERO)


## Reads a vector that is along the project's own axes.
func size(key: String, otherwise: Variant = null) -> Vector3:
	return Json.vector(_value(key)) / _space.unit if _has(key, otherwise) else _or(otherwise, Vector3.ZERO)


func flag(key: String, otherwise: Variant = null) -> bool:
	return _value(key) if _has(key, otherwise) else _or(otherwise, false)


func text(key: String, otherwise: Variant = null) -> String:
	return _value(key) if _has(key, otherwise) else _or(otherwise, "")


## Returns the index in `names` of the key's value.
func choice(key: String, names: Array[String], otherwise: Variant = null) -> int:
	var name: String = text(key, otherwise)
	if name not in names:
		refuse('has the %s "%s", %s' % [key, name, UNKNOWN])
	return maxi(names.find(name), 0)


## Notes what is wrong with the camera, unless an earlier problem has been noted.
func refuse(problem: String) -> void:
	if error == "":
		error = 'Camera "%s" %s' % [_camera.name, problem]


func _has(key: String, otherwise: Variant) -> bool:
	if _value(key) == null and otherwise == null:
		refuse('has no "%s". Export it again.' % key)
	return _value(key) != null


func _value(key: String) -> Variant:
	var group: Dictionary = _camera.get(key.get_slice(".", 0), {})
	return group.get(key.get_slice(".", 1))


static func _or(value: Variant, blank: Variant) -> Variant:
	return blank if value == null else value
