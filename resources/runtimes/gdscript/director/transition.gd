## How a director changes from one camera to another.

const Json = preload("../base/json.gd")
const Maths = preload("../base/maths.gd")

enum Route { DIRECT, AROUND, CLEAR, AUTO }

## This and `to` name a camera, or are empty for any camera.
var from: String
var to: String
var seconds: float
var curve: Maths.Ease
var route: Route


## `data` is one of a director's transitions, or else the director itself, whose blend is for every other change.
func _init(data: Dictionary) -> void:
	from = data.get("from", "")
	to = data.get("to", "")
	seconds = data.blend
	curve = Json.choice(data, "curve", Maths.EASES) as Maths.Ease
	route = Json.choice(data, "route", ["direct", "around", "clear", "auto"], Route.AUTO) as Route


## Returns how many of a change's two cameras the transition names, or -1 if it is for some other change.
func exactness(leaving: String, arriving: String) -> int:
	if (from != "" and from != leaving) or (to != "" and to != arriving):
		return -1
	return int(from != "") + int(to != "")
