## The poses of an export's subjects. A director's cameras all hold the same poses, so one placing reaches them all.

const Catalogue = preload("../loading/catalogue.gd")
const Json = preload("../base/json.gd")
const Pose = preload("pose.gd")
const Space = preload("../base/space.gd")

## The metres of a player about whom the export has only an aim height.
const USUAL_HEIGHT: float = 1.8

var _axes: Basis
var _unit: float
var _poses: Dictionary = {}  # A Pose for each name.


func _init(space: Space) -> void:
	_axes = space.axes
	_unit = space.unit


## Takes an export's subjects. Those that the game has placed stay where they are.
func replace(catalogue: Catalogue) -> void:
	var heights: Dictionary = {}
	for data: Dictionary in catalogue.list("subject"):
		var name: String = data.name
		var pose: Pose = _sized(name, data, heights)
		if not pose.is_placed:
			pose.position = catalogue.space.to_project(Json.vector(data.position))
			pose.forward = Json.vector(data.forward) * _axes
	# A camera or a director knows how high its subject's aim bone starts, and the size of one that the export lacks.
	for data: Dictionary in catalogue.list("camera") + catalogue.list("director"):
		var name: String = data.subject
		if name != "":
			var _pose: Pose = _sized(name, data, heights)


## Returns a subject's pose, or null.
func find(name: String) -> Pose:
	return _poses.get(name)


## Returns a subject's pose. If the export lacks the subject, the pose is made, with the size that is given here.
func find_or_add(name: String, height: float, aim_height: float) -> Pose:
	if not _poses.has(name):
		var pose: Pose = Pose.new()
		pose.set_exported_size(height, aim_height)
		_poses[name] = pose
	return _poses[name]


## The arguments are in the export's space.
func place(pose: Pose, position: Vector3, forward: Vector3) -> void:
	pose.position = position * _axes / _unit
	pose.forward = (forward * _axes).normalized()
	pose.is_placed = true


# Gives a subject the aim height that `data` has. Its height is the first that was found, which `heights` keeps.
func _sized(name: String, data: Dictionary, heights: Dictionary) -> Pose:
	var height: float = heights.get_or_add(name, Json.number(data, "height", USUAL_HEIGHT * _unit) / _unit)
	var aim_height: float = data.aimHeight / _unit
	var pose: Pose = find_or_add(name, height, aim_height)
	pose.set_exported_size(height, aim_height)
	return pose
