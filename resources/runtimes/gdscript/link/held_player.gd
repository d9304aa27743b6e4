## Holds the player where a replay in the editor has it, and puts it back afterwards. The game's scripts and physics run
## on, and whatever they do to the player's place is undone before the picture is drawn.

const Character = preload("../nodes/character.gd")

## The metadata in which a held node keeps its own properties. Two cameras that hold one player thus share one copy.
const HOME: StringName = &"_railwright_home"
const VELOCITIES: Array[StringName] = [&"velocity", &"linear_velocity", &"angular_velocity"]

var _nodes: Array[Node3D] = []


## Call this in each frame, after the game has moved the player.
func hold(player: Character, feet: Vector3, forward: Vector3) -> void:
	var nodes: Array[Node3D] = player.placed_nodes()
	if nodes != _nodes:
		release()
		_nodes = nodes
		var _seconds: float = player.read(0.0)  # This drops the smoothing that has been worked out for this picture.
	for node: Node3D in nodes:
		var home: Dictionary = {&"transform": node.transform}
		for property: StringName in VELOCITIES:
			if node.get(property) is Vector3:
				home[property] = node.get(property)
				node.set(property, Vector3.ZERO)
		if not node.has_meta(HOME):
			node.set_meta(HOME, home)
	player.place(feet, forward)


func release() -> void:
	for index: int in _nodes.size():
		if is_instance_valid(_nodes[index]) and _nodes[index].has_meta(HOME):
			var node: Node3D = _nodes[index]
			var home: Dictionary = node.get_meta(HOME)
			for property: StringName in home:
				node.set(property, home[property])
			node.remove_meta(HOME)
			node.reset_physics_interpolation()
	_nodes.clear()
