extends Label
## The game's conversations. It tells the cameras who is in each, and who is speaking.

signal _advanced

const Director = preload("../director_godot4.gd")
const Person = preload("person.gd")

const BLEND: float = 0.8

var _party: Array[Person] = []
var _answers: Array[String] = []
var _chosen: int

@onready var _cameras: Director = $"../Cameras"
@onready var _hero: Person = $"../Hero"
@onready var _smith: Person = $"../Smith"
@onready var _kid: Person = $"../Kid"
@onready var _guard: Person = $"../Guard"


func _unhandled_input(input: InputEvent) -> void:
	if not _answers.is_empty() and (input.is_action_pressed("ui_up") or input.is_action_pressed("ui_down")):
		_choose(1 - _chosen)


## Returns when the conversation is over.
func talk_to(person: Person) -> void:
	_party.assign([_guard, _hero] if person == _guard else [_smith, _hero, _kid])
	_cameras.converse("Talk", _party, BLEND)
	if person == _guard:
		await _talk_to_guard()
	else:
		await _talk_to_smith()
	_cameras.end_conversation(BLEND)
	text = ""
	for member: Person in _party:
		member.listens_to = null


func advance() -> void:
	_advanced.emit()


func _talk_to_smith() -> void:
	await _say(_smith, "You have the look of someone on the way to the shrine.")
	await _say(_hero, "I have an offering to make. Is the gallery safe?")
	await _say(_kid, "No!")
	await _say(_smith, "Hush. It is safe enough. Shall I look at that blade first?")
	if await _ask(["Yes, please.", "There is no time."]) == 0:
		await _say(_smith, "There. It will see you home again.")
	else:
		await _say(_kid, "The last one said that too.")
	await _say(_smith, "Whatever the obelisk says to you, do not answer.", "closeUp")


func _talk_to_guard() -> void:
	await _say(_guard, "Halt. What brings you to the gallery?")
	await _say(_hero, "An offering for the shrine.")
	await _say(_guard, "Then keep walking, and leave the chests alone.")
	await _say(_hero, "Of course.")


func _say(speaker: Person, line: String, shot: String = "") -> void:
	_give_turn_to(speaker, shot)
	text = "%s: %s" % [speaker.name, line]
	await _advanced


# Returns the index of the answer that the player picks.
func _ask(answers: Array[String]) -> int:
	_give_turn_to(_hero, "")
	_answers = answers
	_choose(0)
	await _advanced
	_answers = []
	return _chosen


func _choose(index: int) -> void:
	_chosen = index
	text = ("> %s <\n%s" if index == 0 else "%s\n> %s <") % _answers


# Everyone turns to the speaker, who turns to the hero. The hero speaks to the first of the party.
func _give_turn_to(speaker: Person, shot: String) -> void:
	_cameras.speak(speaker, shot)
	for member: Person in _party:
		member.listens_to = speaker
	speaker.listens_to = _party[0] if speaker == _hero else _hero
