extends Node3D
## A whole game's cameras: a director, its zones, and a cutscene at the altar. To tune it while it runs, open the Keep
## sample in Railwright and switch on Game > Live Link.

const Director = preload("../director_godot4.gd")
const Json = preload("../base/json.gd")

const WALKING_SPEED: float = 4.5
const ALTAR: Vector3 = Vector3(37.75, 0.0, -16.0)

var _at_altar: bool = false

@onready var _hero: CharacterBody3D = $Hero
@onready var _cameras: Director = $Cameras


func _enter_tree() -> void:
	# The inspector's choice is enough in your own game. The example must find its file wherever the add-on is.
	($Cameras as Director).export_file = scene_file_path.get_base_dir() + "/keep.json"


func _ready() -> void:
	# The example's export also has the level, as boxes. A real game has its own.
	for box: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(_cameras.export_file)).boxes:
		_add_box(Json.vector(box.position), Json.vector(box["size"]), Color(str(box.colour)))


func _physics_process(_delta: float) -> void:
	var way: Vector3 = _cameras.move_direction(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))
	if way != Vector3.ZERO and not _cameras.is_playing():
		_hero.velocity = way * WALKING_SPEED
		_hero.look_at(_hero.position + way)
		var _collided: bool = _hero.move_and_slide()
	var was_at_altar: bool = _at_altar
	_at_altar = _hero.position.distance_to(ALTAR) < 2.0
	if _at_altar and not was_at_altar:
		_cameras.play("Offering", 0.8)


func _on_cameras_event(_event_name: String) -> void:
	_cameras.shake(ALTAR, 2.0, 20.0, 1.0)


func _add_box(centre: Vector3, size: Vector3, colour: Color) -> void:
	var box: BoxShape3D = BoxShape3D.new()
	box.size = size
	var shape: CollisionShape3D = CollisionShape3D.new()
	shape.shape = box
	var paint: StandardMaterial3D = StandardMaterial3D.new()
	paint.albedo_color = colour
	var cube: BoxMesh = BoxMesh.new()
	cube.size = size
	cube.material = paint
	var mesh: MeshInstance3D = MeshInstance3D.new()
	mesh.mesh = cube
	var body: StaticBody3D = StaticBody3D.new()
	body.position = centre
	body.add_child(shape)
	body.add_child(mesh)
	add_child(body)
