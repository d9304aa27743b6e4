# A body is the stage of a camera that decides where the camera is. Each kind of body is a script called <name>_body.gd,
# whose `step` moves this mount.
extends "mount.gd"

const Bodies = preload("bodies.gd")
const BodyInput = preload("body_input.gd")

var traits: Dictionary

var _type := ""
var _kind


func step(input: BodyInput) -> void:
	if input.setup.body.type != _type:
		_type = input.setup.body.type
		traits = Bodies.KINDS[_type]
		_kind = traits["script"].new()
	_kind.step(self, input)
	placed = true
