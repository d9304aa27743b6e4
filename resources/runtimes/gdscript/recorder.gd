@tool
@icon("icons/recorder.svg")
class_name RailwrightRecorder3D
extends Node
## Tells Railwright where the game's own camera and its player are, so that a recording can be checked. It needs no
## export, and changes nothing in the game.

const Character = preload("nodes/character.gd")
const Link = preload("nodes/link.gd")
const Optional = preload("nodes/optional.gd")

## Runs after the game's own nodes have moved the camera.
const LAST: int = 1 << 20

## The player: its body, a node above the body, or a node under it that turns as the player does.
@export var player: Node3D:
	set(value):
		player = value
		_character = null
## The way that the player's model faces.
@export_enum("-Z", "+Z", "+X", "-X") var forward_axis: int = 0:
	set(value):
		forward_axis = value
		_character = null
## The layers that Send Scene to Railwright sends as what a camera collides with.
@export_flags_3d_physics var collision_mask: int = 1

## The live link, or null. An exported game has one only if its preset has the feature railwright_link.
var link: Link

var _character: Character


func _ready() -> void:
	if not Engine.is_editor_hint():
		link = Optional.link(null)
		process_priority = LAST
		process_physics_priority = LAST
	set_process(link != null)
	set_physics_process(link != null)


func _process(delta: float) -> void:
	_report(delta)


func _physics_process(delta: float) -> void:
	_report(delta)


func _get_configuration_warnings() -> PackedStringArray:
	return Optional.advise(&"warnings", [self])


func _report(seconds: float) -> void:
	if not is_instance_valid(player):
		return
	if _character == null:
		_character = Character.new(player, forward_axis)
	var _seconds: float = _character.read(seconds)
	var viewport: Viewport = player.get_viewport() if player.is_inside_tree() else get_viewport()
	link.report(viewport.get_camera_3d(), _character.pose, seconds, "")
