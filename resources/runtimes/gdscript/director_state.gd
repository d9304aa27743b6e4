# What a director shares with its sources, and brings up to date in each step.

const Maths = preload("maths.gd")
const Space = preload("space.gd")

var space: Space
var world: Object
var frame := 1  # The number of the step.
var time := 0.0
var seconds := 0.0
var aspect := 1.0
var look_yaw := 0.0
var look_pitch := 0.0
var subjects := {}  # The export's subjects, by name.
var places := {}  # The {position, forward} of each subject that the game has placed.


# Where the game has put a subject, or else where it starts.
func place_of(name: String) -> Dictionary:
	if places.has(name) or not subjects.has(name):
		return places.get(name, {"position": Vector3.ZERO, "forward": Vector3.ZERO})
	return {"position": Maths.vector(subjects[name].position), "forward": Maths.vector(subjects[name].forward)}
