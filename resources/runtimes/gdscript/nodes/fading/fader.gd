## Fades the meshes of a scene as each frame asks, and restores them afterwards.

const FadedMesh = preload("faded_mesh.gd")
const Frame = preload("../../frame.gd")
const MeshSearch = preload("mesh_search.gd")
const Player = preload("../player.gd")

## The node of each subject that has one, by name.
var subjects: Dictionary = {}

var _faded: Dictionary = {}  # A FadedMesh for the instance id of each node that is faded.
var _meshes: Dictionary = {}  # The meshes of each object that the last frame listed.
var _shaders: Dictionary = {}
var _last_restored: FadedMesh  # Godot would drop its shaders with it, and compile them again for the next.


## Returns whether anything is now faded.
func apply(frame: Frame, camera: Camera3D) -> bool:
	var opacities: Dictionary = _opacities_in(frame, camera)
	if frame.fade_distance > 0.0:
		var near: AABB = AABB(frame.position, Vector3.ZERO).grow(frame.fade_distance)
		for id: int in RenderingServer.instances_cull_aabb(near, camera.get_world_3d().scenario):
			var node: Node = instance_from_id(id) as Node
			if not opacities.has(id) and MeshSearch.can_fade(node) and not camera.is_ancestor_of(node):
				opacities[id] = 1.0
	_restore_all_but(opacities)
	for id: int in opacities:
		if not _faded.has(id):
			_faded[id] = FadedMesh.new(instance_from_id(id) as GeometryInstance3D, _shaders)
		var mesh: FadedMesh = _faded[id]
		var opacity: float = opacities[id]
		mesh.fade(opacity, frame.fade_distance)
	return not (_faded.is_empty() and _meshes.is_empty())


func restore() -> void:
	_restore_all_but({})
	_meshes.clear()


func _restore_all_but(kept: Dictionary) -> void:
	for id: int in _faded.keys():
		if not kept.has(id):
			_last_restored = _faded[id]
			_last_restored.restore()
			var _was_there: bool = _faded.erase(id)


# Returns the opacity of each mesh that belongs to one of a frame's faded objects, by the mesh's instance id.
func _opacities_in(frame: Frame, camera: Camera3D) -> Dictionary:
	var opacities: Dictionary = {}
	var known: Dictionary = _meshes
	_meshes = {}
	for faded: Dictionary in frame.faded:
		var name: String = faded["object"]
		var id: int = faded.get("id", 0)
		var namesakes: int = 0
		while _meshes.has([name, id, namesakes]):
			namesakes += 1
		var key: Array[Variant] = [name, id, namesakes]
		_meshes[key] = known[key] if known.has(key) else _ids_of(_find(name, id, namesakes, camera))
		for mesh: int in _meshes[key]:
			if is_instance_id_valid(mesh):
				opacities[mesh] = min(faded["opacity"], opacities.get(mesh, 1.0))
	return opacities


# An occluder has the `id` of a mesh or a collider. A take gives only a name, which `namesakes` others have had before.
func _find(name: String, id: int, namesakes: int, camera: Camera3D) -> Array[GeometryInstance3D]:
	var node: Node = instance_from_id(id) as Node if id != 0 else null
	if id == 0 and is_instance_valid(subjects.get(name)):
		var subject: Node = subjects[name]
		return MeshSearch.under(Player.root_of(subject), true)
	if id == 0:
		var candidates: Array[Node3D] = MeshSearch.named(name, camera)
		node = candidates[namesakes] if namesakes < candidates.size() else null
	if node == null:
		return []
	if MeshSearch.can_fade(node):
		return [node as GeometryInstance3D]
	return MeshSearch.under(node, true) if id == 0 else MeshSearch.of_collider(node)


static func _ids_of(meshes: Array[GeometryInstance3D]) -> Array[Variant]:
	return meshes.map(func(mesh: GeometryInstance3D) -> int: return mesh.get_instance_id())
