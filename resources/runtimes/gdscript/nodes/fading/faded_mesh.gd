## Draws one mesh with dissolving copies of its materials. Only the rendering server is told, so the node and its
## materials stay as the game has them.

const FadedMaterial = preload("faded_material.gd")

## The places of a node's override and its overlay among its materials. Those of its surfaces follow.
enum Slot { OVERRIDE, OVERLAY, SURFACES }

var _node: GeometryInstance3D
var _shaders: Dictionary
var _originals: Array[Material] = []
var _faded: Array[FadedMaterial] = []


func _init(node: GeometryInstance3D, shaders: Dictionary) -> void:
	_node = node
	_shaders = shaders


func fade(opacity: float, distance: float) -> void:
	var originals: Array[Material] = _materials()
	if originals != _originals:
		_originals = originals
		var replaced: Array[FadedMaterial] = _faded  # The server has these until it is given the new ones.
		_faded = []
		for slot: int in originals.size():
			var is_drawn: bool = originals[slot] != null if slot < Slot.SURFACES else originals[Slot.OVERRIDE] == null
			_draw_with(slot, _copy_of(originals[slot]) if is_drawn else _own(slot))
		replaced.clear()
	for material: FadedMaterial in _faded:
		material.fade(opacity, distance)


## Draws the node with its own materials again.
func restore() -> void:
	if is_instance_valid(_node):
		for slot: int in _materials().size():
			_draw_with(slot, _own(slot))


func _materials() -> Array[Material]:
	var found: Array[Material] = [_node.material_override, _node.material_overlay]
	var mesh: Mesh
	if _node is MeshInstance3D:
		mesh = (_node as MeshInstance3D).mesh
	elif _node is CSGShape3D and not (_node as CSGShape3D).get_meshes().is_empty():
		mesh = (_node as CSGShape3D).get_meshes()[1]
	for surface: int in 0 if mesh == null else mesh.get_surface_count():
		var own: Material = _own(Slot.SURFACES + surface)
		found.append(mesh.surface_get_material(surface) if own == null else own)
	return found


# What the node itself has given the server for a slot, or null.
func _own(slot: int) -> Material:
	if slot < Slot.SURFACES:
		return _node.material_override if slot == Slot.OVERRIDE else _node.material_overlay
	var instance: MeshInstance3D = _node as MeshInstance3D
	if instance == null or slot - Slot.SURFACES >= instance.get_surface_override_material_count():
		return null
	return instance.get_surface_override_material(slot - Slot.SURFACES)


func _copy_of(original: Material) -> Material:
	var faded: FadedMaterial = FadedMaterial.new(_plain() if original == null else original, _shaders)
	_faded.append(faded)
	if original != null and original.next_pass != null:
		faded.copy.next_pass = _copy_of(original.next_pass)
	return faded.copy


# What Godot draws a surface with if it has no material.
static func _plain() -> Material:
	var plain: StandardMaterial3D = StandardMaterial3D.new()
	plain.albedo_color = Color(0.6, 0.6, 0.6).linear_to_srgb()
	plain.roughness = 0.8
	plain.metallic = 0.2
	return plain


func _draw_with(slot: int, material: Material) -> void:
	var id: RID = RID() if material == null else material.get_rid()
	if slot == Slot.OVERRIDE:
		RenderingServer.instance_geometry_set_material_override(_node.get_instance(), id)
	elif slot == Slot.OVERLAY:
		RenderingServer.instance_geometry_set_material_overlay(_node.get_instance(), id)
	else:
		RenderingServer.instance_set_surface_override_material(_node.get_instance(), slot - Slot.SURFACES, id)
