## What composing a shot needs to know of someone who stands upright. Lengths are in metres.

const Maths = preload("../base/maths.gd")

## An adult's eyes are this share of its height below the crown, and its head has the same radius.
const USUAL_HEAD: float = 1.0 / 14.0

## The top of the head.
var crown: Vector3
## The middle of the head, at the height of the eyes.
var head: Vector3
var yaw: float
var height: float
## From the crown down to the eyes.
var eye_drop: float
var head_radius: float
## From the body's axis to its side.
var radius: float


## The last two arguments are shares of the height.
func stand(feet: Vector3, facing: float, metres: float, drop: float = USUAL_HEAD, girth: float = USUAL_HEAD) -> void:
	yaw = facing
	height = metres
	eye_drop = drop * metres
	head_radius = girth * metres
	radius = maxf(metres / 6.0, head_radius)
	crown = feet + Vector3.UP * metres
	head = crown + Vector3.DOWN * eye_drop


func move(by: Vector3) -> void:
	crown += by
	head += by


## The metres from a point to the figure's capsule, which are negative inside it.
func gap_to(point: Vector3) -> float:
	var offset: Vector3 = point - crown
	return offset.distance_to(Vector3.DOWN * minf(maxf(-offset.y, radius), height)) - radius


## Whether the figure stands between an eye and any part of a face.
func hides(face: Vector3, face_radius: float, eye: Vector3) -> bool:
	var sight: Vector3 = face - eye
	var top: Vector3 = crown - eye
	var share: float = (top.x * sight.x + top.z * sight.z) / maxf(sight.x * sight.x + sight.z * sight.z, 1e-9)
	if share <= 0.0 or share >= 1.0:
		return false
	var passing: Vector3 = sight * share - top
	var margin: float = face_radius * share / 2.0
	var width: float = radius if -passing.y > 2.5 * head_radius else head_radius
	return passing.y < margin and Vector2(passing.x, passing.z).length() < width + margin


## The yaw of the line from this figure to a point.
func yaw_to(point: Vector3) -> float:
	return Maths.yaw_of(point - crown, yaw)


## How many metres a point is to the left of the line from this figure to `other`.
func left_of_line(other: Vector3, point: Vector3) -> float:
	return (point - crown).dot(Maths.heading(yaw_to(other) + 90.0))
