## Finds the feet of the nodes that a live camera keeps in frame with its subject.

const Character = preload("character.gd")

## This has an entry for each node that was last read, which is null for one that has been freed.
var feet: Array[Variant] = []

var _members: Array[Character] = []


func read(nodes: Array[Variant]) -> void:
	var _error: int = _members.resize(nodes.size())
	feet.clear()
	for index: int in nodes.size():
		var node: Node3D = nodes[index] if is_instance_valid(nodes[index]) else null
		feet.append(null)
		if node != null:
			if _members[index] == null or not is_same(_members[index].node, node):
				_members[index] = Character.new(node, 0)
			var _seconds: float = _members[index].read(0.0)
			feet[index] = _members[index].feet
