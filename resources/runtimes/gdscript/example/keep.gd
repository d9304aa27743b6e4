extends Node3D
## A whole game's cameras: a director, its zones, and a cutscene at the altar. To tune it while it runs, open the Keep
## sample in Railwright and switch on Game > Live Link.

const WALKING_SPEED := 4.5
const ALTAR := Vector3(37.75, 0.0, -16.0)

var _at_altar := false

@onready var _hero: CharacterBody3D = $Hero
@onready var _cameras: Camera3D = $Cameras


func _enter_tree() -> void:
	# In your own game, choose the file in the inspector. The example finds its own, wherever the add-on is.
	$Cameras.export_file = scene_file_path.get_base_dir() + "/keep.json"


func _ready() -> void:
	# The example's export also has the level, as boxes. A real game has its own.
	for box in JSON.parse_string(FileAccess.get_file_as_string(_cameras.export_file)).boxes:
		_add_box(box)
	_cameras.event.connect(func(_event_name: String) -> void: _cameras.director.shake(ALTAR, 2.0, 20.0, 1.0))


func _physics_process(_delta: float) -> void:
	var way: Vector3 = _cameras.move_direction(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))
	if way != Vector3.ZERO and not _cameras.is_playing():
		_hero.velocity = way * WALKING_SPEED
		_hero.look_at(_hero.position + way)
		_hero.move_and_slide()
	var was_at_altar := _at_altar
	_at_altar = _hero.position.distance_to(ALTAR) < 2.0
	if _at_altar and not was_at_altar:
		_cameras.play("Offering", 0.8)


func _add_box(box: Dictionary) -> void:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = Vector3(box["size"].x, box["size"].y, box["size"].z)
	var mesh := MeshInstance3D.new()
	mesh.mesh = BoxMesh.new()
	mesh.mesh.size = shape.shape.size
	mesh.material_override = StandardMaterial3D.new()
	mesh.material_override.albedo_color = Color(box.colour)
	var body := StaticBody3D.new()
	body.position = Vector3(box.position.x, box.position.y, box.position.z)
	body.add_child(shape)
	body.add_child(mesh)
	add_child(body)
