## Draws a character's meshes, lights and other visible parts between their last two physics ticks. Only the rendering
## server is told, so the nodes stay where the game has them. Each part is measured by itself, so one that is top level
## and stands still is drawn still.

const TickMotion = preload("tick_motion.gd")

var _root: Node
var _motions: Dictionary = {}  # A TickMotion for each part.
var _displaced: Array[VisualInstance3D] = []
var _character: TickMotion


func _init(root: Node, character: TickMotion) -> void:
	_root = root
	_character = character
	for node: Node in [root] + root.find_children("*", "VisualInstance3D", true, false):
		_on_node_added(node)
	var _added: int = root.get_tree().node_added.connect(_on_node_added)
	var _removed: int = root.get_tree().node_removed.connect(_on_node_removed)


func begin() -> void:
	for motion: TickMotion in _motions.values():
		motion.begin()


func end(ticks: int) -> void:
	for motion: TickMotion in _motions.values():
		motion.end(ticks)


## Has each part drawn a share of a tick behind its node. Godot sends the nodes' own transforms at the end of a frame's
## processing, so this must come after that.
func displace(share: float) -> void:
	for motion: TickMotion in _motions.values():
		if motion.has_moved:
			var part: VisualInstance3D = motion.node
			RenderingServer.instance_set_transform(part.get_instance(), motion.rewind(part.global_transform, share))
			_displaced.append(part)


## Has each part drawn at its node again.
func restore() -> void:
	for part: VisualInstance3D in _displaced:
		RenderingServer.instance_set_transform(part.get_instance(), part.global_transform)
	_displaced.clear()


func _on_node_added(node: Node) -> void:
	if node is not VisualInstance3D or not (node == _root or _root.is_ancestor_of(node)):
		return
	# These particles are kept relative to their emitter, so those that it has left behind would shake with it.
	var leaves_trail: bool = node is CPUParticles3D and not (node as CPUParticles3D).local_coords
	if leaves_trail or node.get_viewport() != _root.get_viewport():
		return
	# Until a new part has been through a tick, it is taken to move as the character does.
	var motion: TickMotion = TickMotion.new(node as Node3D)
	motion.move = _character.move
	motion.has_moved = _character.has_moved and not motion.node.top_level
	_motions[node] = motion


# Godot sends a part's transform again if the part comes back into the tree.
func _on_node_removed(node: Node) -> void:
	if _motions.erase(node):
		_displaced = _displaced.filter(func(part: VisualInstance3D) -> bool: return part != node)
