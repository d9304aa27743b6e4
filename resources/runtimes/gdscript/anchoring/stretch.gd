## The part of a sequence's take from one cut to the next, with what is needed to fit it to another place. All of it is
## in the project's space.

const Json = preload("../base/json.gd")
const Space = preload("../base/space.gd")

## How the picture has the subject's partner.
enum PartnerShown { NOT, BESIDE, IN_FRONT }

const PARTNER_SHOWN_NAMES: Array[String] = ["not", "beside", "inFront"]

## The stretch as it was exported.
var data: Dictionary
## The times of its first frame and its last.
var start: float
var end: float
## Whom it shows, or "" for nobody.
var subject: String
## The subject's. The camera is mirrored, swung and drawn in about the point this high.
var eye_height: float
## Who is at the other end of the line, or "" if the subject is alone.
var partner: String
var partner_height: float
var partner_shown: PartnerShown

var _feet: Array[Vector3] = []  # These two are evenly spread from the start to the end.
var _towards: Array[Vector3] = []


## The stretch must have a sample.
func _init(exported: Dictionary, space: Space) -> void:
	data = exported
	start = data.start
	end = data.end
	subject = data.subject
	eye_height = data.eyeHeight / space.unit
	partner = data.partner
	partner_height = data.partnerHeight / space.unit
	partner_shown = Json.choice(data, "partnerShown", PARTNER_SHOWN_NAMES) as PartnerShown
	for sample: Dictionary in Json.objects(data, "samples"):
		_feet.append(space.to_project(Json.vector(sample.position)))
		_towards.append(space.to_project(Json.vector(sample.toward)))


## The subject's feet.
func feet_at(time: float) -> Vector3:
	return _feet[0] if _feet.size() == 1 else _sample(_feet, time)


## The partner's feet, or else a point that the subject faces.
func toward_at(time: float) -> Vector3:
	return _towards[0] if _towards.size() == 1 else _sample(_towards, time)


func _sample(points: Array[Vector3], time: float) -> Vector3:
	var last: int = points.size() - 1
	var along: float = clampf((time - start) / (end - start), 0.0, 1.0) * last if end > start else 0.0
	var index: int = int(along)
	return points[index].lerp(points[mini(index + 1, last)], along - index)
