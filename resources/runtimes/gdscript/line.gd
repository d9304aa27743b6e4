## A line of dialogue in a take.

## The name of the subject who speaks.
var subject: String
var text: String
## The second of the take at which the line begins.
var time: float
var duration: float


func _init(data: Dictionary) -> void:
	subject = data.subject
	text = data.text
	time = data.time
	duration = data.duration
