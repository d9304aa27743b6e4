class_name RailwrightDirector3D
extends RailwrightNode3D
## Chooses among a director's cameras as `player` moves, and plays cutscenes.

## A cutscene has ended.
signal finished

const LiveDirector = preload("live_director.gd")

## The director to run. Empty runs the export's first.
@export var director_name: String = ""
## The player. Its origin is at its feet, and it faces its -Z.
@export var player: Node3D
## Nodes that are named as the export's subjects are. Cameras can follow them, and a cutscene moves those in its cast.
@export var cast: Array[Node3D] = []

## The director itself, for `push`, `set_state`, `set_setting`, `teleport_subject` and its other calls. It is null until
## the node is ready.
var director: LiveDirector:
	get:
		return operator.director


func _ready() -> void:
	_open()
	if player == null:
		push_error("Set the Railwright director's Player to the node that its cameras follow.")
	else:
		operator.direct(director_name, player, _collide_without(player), cast)


func _physics_process(delta: float) -> void:
	var was_playing: bool = is_playing()
	_physics.state = get_world_3d().direct_space_state
	operator.advance_director(self, delta)
	if was_playing and not is_playing():
		finished.emit()


## The direction in which a stick asks the player to move, with up as Input.get_vector gives it: negative. It holds
## across a change of camera.
func move_direction(stick: Vector2) -> Vector3:
	return Vector3.ZERO if director == null else director.move_direction(stick.x, -stick.y)


## Plays a cutscene, and then returns to the zones. A negative `blend` leaves its seconds to the director.
func play(take: String, blend: float = -1.0) -> void:
	director.play(take, blend)


func is_playing() -> bool:
	return operator.director != null and operator.director.playing_take() != null
