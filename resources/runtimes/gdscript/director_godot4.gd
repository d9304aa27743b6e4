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
	if Engine.is_editor_hint():
		return
	if _open() and director == null:
		_direct()
	operator.set_cast(cast, forward_axis)
	operator.play(take, blend)
	_on_started()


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
