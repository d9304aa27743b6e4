## Those who take part in a conversation.

const Figure = preload("figure.gd")

const MOST: int = 4

## The first `size` of these count.
var figures: Array[Figure] = [Figure.new(), Figure.new(), Figure.new(), Figure.new()]
var size: int


## Makes one of the figures the same as another.
func put(index: int, other: Figure) -> void:
	var figure: Figure = figures[index]
	figure.crown = other.crown
	figure.head = other.head
	figure.yaw = other.yaw
	figure.height = other.height
	figure.eye_drop = other.eye_drop
	figure.head_radius = other.head_radius
	figure.radius = other.radius
