## What a node asks of the live link. The link itself is link/live_link.gd, which an exported game may lack, so no other
## script can name its type.

const Character = preload("character.gd")
const Frame = preload("../frame.gd")


## Adds to the look input that the editor is told of.
func look(_yaw: float, _pitch: float) -> void:
	pass


## Takes the editor's edits, and tells it about a frame that lasted `seconds`. `subject` names the player and `take` the
## take that is playing. Returns the frame to show, which is the editor's while it is scrubbing.
func step(frame: Frame, _player: Transform3D, _seconds: float, _subject: String, _take: String) -> Frame:
	return frame


## Puts the player where the editor's replay has `subject`, and returns true. If there is no such replay, or `player` is
## null, this puts back any player that it has moved. Call it after `step`.
func hold(_player: Character, _subject: String) -> bool:
	return false


## Tells the editor about a game's own camera, on a link that has no export. Call this at the end of both `_process` and
## `_physics_process`, each with its own `seconds`. `player` stands at the player's feet, and faces along its -Z.
func report(_camera: Camera3D, _player: Transform3D, _seconds: float, _subject: String) -> void:
	pass
