@tool
@icon("icons/director.svg")
class_name RailwrightDirector3D
extends RailwrightCamera3D
## A Railwright camera that chooses among a director's cameras as [member player] moves, and plays takes as cutscenes.

const LiveDirector = preload("live_director.gd")

## The director to run. Empty runs the export's first.
@export var director_name: String = ""
## The player: its body, a node above the body, or a node under it that turns as the player does.
@export var player: Node3D:
	get:
		return subject
	set(value):
		subject = value
## Nodes that are named as the export's subjects are. Cameras can follow them, and a cutscene moves those in its cast.
@export var cast: Array[Node3D] = []:
	set(value):
		cast = value
		if director != null:
			operator.set_cast(cast, forward_axis)

## The director itself, for `push`, `set_state`, `set_setting`, `teleport_subject` and its other calls. It is null until
## the node is ready.
var director: LiveDirector:
	get:
		return operator.director


# The director chooses the camera, and `player` stands for `subject`.
func _validate_property(property: Dictionary) -> void:
	super(property)
	if property.name in ["camera_name", "subject"]:
		property.usage = PROPERTY_USAGE_NONE


## Plays a cutscene, and then returns to the zones. A negative `blend` leaves its seconds to the director.
func play(take: String, blend: float = -1.0) -> void:
	if _get_ready():
		operator.play(take, blend)
		_on_started()


## Plays a cutscene with its anchor at [param place], which is a Node3D or a Transform3D that faces along its -Z. The
## player and the [member cast] go along if they are in the take, and shots that would be blocked are fitted to the
## level.
func play_at(take: String, place: Variant, blend: float = -1.0) -> void:
	var pose: Transform3D = Transform3D(Basis.IDENTITY, Vector3.INF)
	if typeof(place) == TYPE_TRANSFORM3D:
		pose = place
	elif is_instance_valid(place) and place is Node3D:
		var node: Node3D = place
		pose = node.global_transform if node.is_inside_tree() else pose
	if _get_ready():
		operator.play(take, blend, {"position": pose.origin, "forward": -pose.basis.z})
		_on_started()


## Films two to four [param members] with a conversation camera, until [method end_conversation]. Each is a Node3D,
## which is followed in every frame, or the name of a subject.
func converse(camera: String, members: Array[Variant], blend: float = -1.0) -> void:
	if _get_ready():
		operator.converse(camera, members, blend)


## Says which member of the conversation is talking now, or with null that nobody is. [param shot] asks for "wide",
## "full", "medium", "closeUp", "twoShot" or "overShoulder" on this line.
func speak(member: Variant, shot: String = "") -> void:
	if director != null:
		operator.company.speak(member, shot)


## Returns to the zones, if a conversation is going on.
func end_conversation(blend: float = -1.0) -> void:
	if is_conversing():
		director.release(director.conversation, blend)


func is_conversing() -> bool:
	return director != null and director.conversation != ""


## Says how many metres tall a node or a subject is. Otherwise it is as tall as the export says, or else as its
## collision shapes.
func set_height(member: Variant, metres: float) -> void:
	operator.company.set_height(member, metres)


# Starts the director if it has yet to start, and reads the cast again. Returns false in the editor.
func _get_ready() -> bool:
	if Engine.is_editor_hint():
		return false
	if _open() and director == null:
		_direct()
	operator.set_cast(cast, forward_axis)
	return true


func _start() -> void:
	_direct()
	if take_name != "" and director != null:
		play(take_name, 0.0)


func _direct() -> void:
	if _has_player():
		operator.set_cast(cast, forward_axis)
		operator.direct(director_name)
		_on_started()


func _is_asked_to_run() -> bool:
	return true
