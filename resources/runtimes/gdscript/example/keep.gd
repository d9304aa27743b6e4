extends Node3D
## A whole game's cameras: a director and its zones, a cutscene at the altar, one take for every chest, and
## conversations. To tune it while it runs, open the Keep sample in Railwright and switch on Game > Live Link.

const Chest = preload("chest.gd")
const Dialogue = preload("dialogue.gd")
const Director = preload("../director_godot4.gd")
const Json = preload("../base/json.gd")
const Person = preload("person.gd")
const Shapes = preload("shapes.gd")

const WALKING_SPEED: float = 4.5
const ALTAR: Vector3 = Vector3(37.75, 0.0, -16.0)
## The hero can use a chest or talk to someone from this many metres away.
const REACH: float = 2.0

var _at_altar: bool = false
var _chest: Chest  # The one that was last opened.

@onready var _hero: Person = $Hero
@onready var _cameras: Director = $Cameras
@onready var _dialogue: Dialogue = $Dialogue
@onready var _prompt: Label = $Prompt
@onready var _usable: Array[Node3D] = [$Smith, $Kid, $Guard]


func _enter_tree() -> void:
	# The inspector's choice is enough in your own game. The example must find its file wherever the add-on is.
	($Cameras as Director).export_file = scene_file_path.get_base_dir() + "/keep.json"


func _ready() -> void:
	# The example's export also has the level, as boxes, and the places of the chests. A real game has its own.
	var level: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(_cameras.export_file))
	for box: Dictionary in level.boxes:
		Shapes.add_solid_box(self, Json.vector(box["size"]), Json.vector(box.position), Color(str(box.colour)))
	for place: Dictionary in level.chests:
		var chest: Chest = Chest.new()
		chest.transform = Transform3D(Basis.looking_at(Json.vector(place.forward)), Json.vector(place.position))
		add_child(chest)
		_usable.append(chest)


func _physics_process(_delta: float) -> void:
	var is_busy: bool = _cameras.is_playing() or _cameras.is_conversing()
	var way: Vector3 = _cameras.move_direction(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))
	if way != Vector3.ZERO and not is_busy:
		_hero.velocity = way * WALKING_SPEED
		_hero.look_at(_hero.position + way)
		var _collided: bool = _hero.move_and_slide()
	var was_at_altar: bool = _at_altar
	_at_altar = _hero.position.distance_to(ALTAR) < 2.0
	if _at_altar and not was_at_altar and not is_busy:
		_cameras.play("Offering", 0.8)
	var nearest: Node3D = _nearest()
	if is_busy:
		_prompt.text = "Space: skip" if _cameras.is_playing() else "Space: go on"
	elif nearest is Person:
		_prompt.text = "Space: talk to %s" % nearest.name
	else:
		_prompt.text = "Space: open the chest" if nearest is Chest else ""


func _unhandled_input(input: InputEvent) -> void:
	if not input.is_action_pressed("ui_accept"):
		return
	var nearest: Node3D = _nearest()
	if _cameras.is_conversing():
		_dialogue.advance()
	elif _cameras.is_playing():
		_cameras.skip()
	elif nearest is Person:
		await _dialogue.talk_to(nearest as Person)
	elif nearest is Chest:
		_chest = nearest
		_chest.shut()
		_cameras.play_at("Open chest", _chest)


func _on_cameras_event(event_name: String) -> void:
	if event_name == "Lid opens":
		_chest.open()
	else:
		_cameras.shake(ALTAR, 2.0, 20.0, 1.0)


# Returns the nearest chest or person within reach, or null.
func _nearest() -> Node3D:
	var found: Node3D = null
	var least: float = REACH
	for thing: Node3D in _usable:
		var metres: float = thing.position.distance_to(_hero.position)
		if metres < least:
			least = metres
			found = thing
	return found
