## The gradual turn that a rider makes round a corner of a rail. Each list has unit vectors at even times.

const Json = preload("../base/json.gd")
const Maths = preload("../base/maths.gd")

var start: float
var end: float
var directions: PackedVector3Array
var ups: PackedVector3Array
## The way that a walker faces.
var headings: PackedVector3Array


func _init(data: Dictionary) -> void:
	start = data.start
	end = data.end
	directions = PackedVector3Array(Json.objects(data, "directions").map(Json.vector))
	ups = PackedVector3Array(Json.objects(data, "ups").map(Json.vector))
	headings = PackedVector3Array(Json.objects(data, "headings").map(Json.vector))


## Returns the unit vector that one of the lists has at a time.
func sample(list: PackedVector3Array, time: float) -> Vector3:
	var steps: int = list.size() - 1
	var index: float = clampf(inverse_lerp(start, end, time), 0.0, 1.0) * steps
	var whole: int = mini(int(index), steps - 1)
	return Maths.unit(list[whole].lerp(list[whole + 1], index - whole), list[whole])
