## Those whom a director's node is filming close: the nodes in a conversation, and the cast of a take that is played at
## a place. The camera's sweeps start at their heads, so their bodies are left out of its world.

## The answer of `bodies` may have changed.
signal changed

const CastNodes = preload("cast_nodes.gd")
const Character = preload("character.gd")
const Export = preload("../export.gd")
const LiveDirector = preload("../live_director.gd")
const Player = preload("player.gd")
const Take = preload("../take.gd")

## The metres of someone who has no collision shape, and whose height nobody has given.
const USUAL_HEIGHT: float = 1.8

var forward_axis: int

var _director: LiveDirector
var _player: Character
var _cast: CastNodes
var _shots: Export
var _present: Array[Character] = []
var _guests: Dictionary = {}  # The Character of each node in the conversation that is not in the cast, by name.
var _heights: Dictionary = {}  # What the game has given, by a subject's name or a node's id.


## Call this when any of these changes. Each may be null.
func meet(director: LiveDirector, player: Character, cast: CastNodes, shots: Export) -> void:
	var is_new: bool = director != _director or player != _player or cast != _cast
	_director = director
	_player = player
	_cast = cast
	_shots = shots
	if is_new:
		_give_heights()


## Starts a conversation among nodes and names. Reports an error and returns false if it is refused.
func converse(camera: String, members: Array[Variant], blend: float) -> bool:
	var names: Array[String] = []
	var nodes: Dictionary = {}  # By name, leaving out the player.
	for member: Variant in members:
		var name: String = _name_of(member, nodes)
		var node: Node3D = _node_of(member)
		names.append(name)
		if node != null and name != _director.subject:
			nodes[name] = node
	var newcomers: Array[String] = []
	newcomers.assign(nodes.keys())
	if not _director.can_converse(camera, names, newcomers):
		return false
	_guests.clear()
	for name: String in nodes:
		var node: Node3D = nodes[name]
		var character: Character = null if _cast == null else _cast.find(name)
		if character == null:
			character = Character.new(node, forward_axis)
			_guests[name] = character
		_director.place_subject(name, Vector3.INF, Vector3.INF, _height_of(name, node))
		_admit(character)
	changed.emit()
	return _director.converse(camera, names, blend)


func speak(member: Variant, shot: String) -> void:
	var name: String = _name_of(member, _guest_nodes())
	if name == "" and not (typeof(member) == TYPE_NIL or _is_name(member)):
		push_error("A speaker must be a Node3D in the scene tree, a name or null.")
	else:
		var _is_heard: bool = _director.speak(name, shot)


## Leaves out the bodies of a take's cast.
func join(take: Take) -> void:
	for index: int in take.featured.size() if _cast != null else 0:
		var character: Character = _cast.find(take.featured[index].name)
		if character != null:
			_admit(character)
	changed.emit()


## Forgets everyone, once nothing of theirs is on screen.
func dismiss() -> void:
	_present.clear()
	_guests.clear()
	changed.emit()


func set_height(member: Variant, metres: float) -> void:
	var node: Node3D = _node_of(member)
	if not (metres > 0.0 and metres < INF):
		push_error("A height must be above 0, not %s." % metres)
	elif node == null and not _is_name(member):
		push_error("Only a Node3D or a name can be given a height.")
	else:
		if node != null:
			_heights[node.get_instance_id()] = metres
		else:
			_heights[str(member)] = metres
		_give_heights()


## Tells the director where the guests are. They are smoothed for `viewer`, unless it is null.
func report(viewer: Camera3D) -> void:
	for name: String in _guests:
		var character: Character = _guests[name]
		var _seconds: float = character.read(0.0, viewer)
		_director.place_subject(name, character.feet, character.forward)


## Says that everyone has been put somewhere else.
func jump() -> void:
	for character: Character in _guests.values():
		character.jump()


func bodies() -> Array[RID]:
	var found: Array[RID] = []
	for character: Character in _present:
		found.append_array(character.bodies)
	return found


# Tells the director the heights that the game has given to names, to the player, to the cast and to the guests.
func _give_heights() -> void:
	if _director == null or _heights.is_empty():
		return
	var nodes: Dictionary = _guest_nodes()
	if _cast != null:
		_cast.list_nodes(nodes)
	if _player != null:
		nodes[_director.subject] = _player.node
	for name: Variant in _heights.keys() + nodes.keys():
		var metres: float = _given_height(str(name), nodes.get(name)) if name is String else 0.0
		if metres > 0.0:
			_director.place_subject(str(name), Vector3.INF, Vector3.INF, metres)


func _admit(character: Character) -> void:
	if not _present.has(character):
		var _nodes: Array[Node3D] = character.placed_nodes()  # This also finds the character's bodies.
		_present.append(character)
	if not character.changed.is_connected(_on_character_changed):
		var _error: int = character.changed.connect(_on_character_changed)


func _on_character_changed() -> void:
	changed.emit()


func _guest_nodes() -> Dictionary:
	var nodes: Dictionary = {}
	for name: String in _guests:
		nodes[name] = _guests[name].node
	return nodes


static func _is_name(member: Variant) -> bool:
	return typeof(member) == TYPE_STRING or typeof(member) == TYPE_STRING_NAME


# A name stands for a node if the cast has one of that name.
func _node_of(member: Variant) -> Node3D:
	var node: Variant = member
	if _is_name(member) and _cast != null and _cast.find(str(member)) != null:
		node = _cast.find(str(member)).node
	return node if is_instance_valid(node) and node is Node3D else null


# A node goes by its own name, unless that is another's: the player's, or that of one of the cast or the `others`.
# Returns "" for anything but a name or a node in the tree.
func _name_of(member: Variant, others: Dictionary) -> String:
	if _is_name(member):
		return str(member)
	var node: Node3D = _node_of(member)
	if node == null or not node.is_inside_tree():
		return ""
	if _player != null and _player.has_part(node):
		return _director.subject
	var known: Variant = others.find_key(node)
	if known != null:
		return known
	var name: String = node.name
	var namesake: Character = null if _cast == null else _cast.find(name)
	var is_taken: bool = namesake != null and not is_same(namesake.node, node)
	return str(node.get_path()) if is_taken or name == _director.subject or others.has(name) else name


# Returns 0 if the game has given none.
func _given_height(name: String, node: Variant) -> float:
	var object: Object = node if is_instance_valid(node) else null
	var by_name: float = _heights.get(name, 0.0)
	return by_name if object == null else _heights.get(object.get_instance_id(), by_name)


# Someone whom the export lacks is as tall as its collision shapes. Returns 0 to keep the export's height.
func _height_of(name: String, node: Node3D) -> float:
	var given: float = _given_height(name, node)
	if given > 0.0 or _shots.has_subject(name):
		return given
	var box: AABB = Player.box_of(node)
	var measured: float = box.end.y - minf(box.position.y, 0.0)
	return measured if measured > 0.0 else USUAL_HEIGHT
