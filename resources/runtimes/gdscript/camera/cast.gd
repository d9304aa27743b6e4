## The poses of an export's subjects. A director's cameras all hold the same poses, so one placing reaches them all.

const Catalogue = preload("../loading/catalogue.gd")
const Figure = preload("../shots/figure.gd")
const Json = preload("../base/json.gd")
const Maths = preload("../base/maths.gd")
const Pose = preload("pose.gd")
const Space = preload("../base/space.gd")

## The metres of a player about whom the export has only an aim height.
const USUAL_HEIGHT: float = 1.8
## The aim height of someone that tall.
const USUAL_AIM_HEIGHT: float = 1.5

var _space: Space
var _unit: float
var _watched: Array[Pose] = []  # Those that the game has said anything about.
var _poses: Dictionary = {}  # A Pose for each name.


func _init(space: Space) -> void:
	_space = space
	_unit = space.unit


## Takes an export's subjects. Those that the game has placed stay where they are.
func replace(catalogue: Catalogue) -> void:
	var heights: Dictionary = {}
	for data: Dictionary in catalogue.list("subject"):
		var name: String = data.name
		var pose: Pose = _sized(name, data, heights)
		pose.eye_drop = Json.number(data, "eyeDrop", Figure.USUAL_HEAD)
		pose.head_radius = Json.number(data, "headRadius", Figure.USUAL_HEAD)
		if not pose.is_placed:
			pose.position = catalogue.space.to_project(Json.vector(data.position))
			pose.forward = Json.vector(data.forward) * catalogue.space.axes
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


## Adds a subject that only the game knows, with the build of another.
func add_like(name: String, other: Pose) -> Pose:
	var pose: Pose = find_or_add(name, USUAL_HEIGHT, USUAL_AIM_HEIGHT)
	pose.eye_drop = other.eye_drop
	pose.head_radius = other.head_radius
	return pose


## The factor by which the game has made a subject taller than the export has it.
func growth_of(name: String) -> float:
	var pose: Pose = _poses.get(name)
	return pose.height / pose.exported_height if pose != null and pose.exported_height > 0.0 else 1.0


## The arguments are in the game's space, and any that is not finite is left as it was.
func place(pose: Pose, position: Vector3, forward: Vector3, has_started: bool) -> void:
	watch(pose, has_started)
	if position.is_finite():
		pose.position = _space.to_project(position)
	if forward.is_finite():
		pose.forward = Maths.unit(forward * _space.axes, pose.forward)
	pose.is_placed = true


## Has `settle` look at a subject from now on. Once the director `has_started`, a subject's first move may be a leap.
func watch(pose: Pose, has_started: bool) -> void:
	if not _watched.has(pose):
		_watched.append(pose)
		if has_started and not pose.settled_at.is_finite():
			pose.settled_at = pose.position


## Takes in all that has been said of everyone but the player, for the step that has a `number`. Returns whether anyone
## has leapt, which counts as a teleport.
func settle(player: Pose, number: int, seconds: float) -> bool:
	var has_leapt: bool = false
	for pose: Pose in _watched:
		if pose == player:
			continue
		if pose.bone.is_finite():
			pose.take_bone()
		if pose.has_leapt(pose.position, seconds):
			pose.teleported_in = number
			has_leapt = true
	return has_leapt


# Gives a subject the aim height that `data` has. Its height is the first that was found, which `heights` keeps.
func _sized(name: String, data: Dictionary, heights: Dictionary) -> Pose:
	var height: float = heights.get_or_add(name, Json.number(data, "height", USUAL_HEIGHT * _unit) / _unit)
	var aim_height: float = data.aimHeight / _unit
	var pose: Pose = find_or_add(name, height, aim_height)
	pose.set_exported_size(height, aim_height)
	return pose
