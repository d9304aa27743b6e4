## A member of the cast, which a game places and animates while a take plays.

const Json = preload("base/json.gd")
const Maths = preload("base/maths.gd")
const Space = preload("base/space.gd")
const Walk = preload("rails/walk.gd")


## From `time` on, the subject walks a rail, or stands on a mark if `walk` is null.
class Move:
	var time: float
	var walk: Walk
	var position: Vector3
	var forward: Vector3
	var turn_seconds: float
	var turn_degrees: float

	## The degrees that the subject has still to turn through, at the start of the move.
	func turn_left_at(seconds: float) -> float:
		if turn_seconds <= 0.0:
			return 0.0
		return turn_degrees * (1.0 - Maths.eased((seconds - time) / turn_seconds, Maths.Ease.IN_OUT))


var name: String
## The subject as it was exported, with its size, its model and its gaits.
var data: Dictionary
## A rail that the subject walks and that the export lacks, or "".
var missing_rail: String

var _space: Space
var _moves: Array[Move] = []
var _faces_by_keys: bool


## `walk_on` gives the Walk for a rail's name, or null.
func _init(exported: Dictionary, walk_on: Callable, space: Space) -> void:
	_space = space
	replace(exported, walk_on)


## Plays a newer version of the subject from now on.
func replace(exported: Dictionary, walk_on: Callable) -> void:
	data = exported.merged({"followsSlope": false})
	name = data.name
	_faces_by_keys = data.facing == "keys"
	_moves.clear()
	missing_rail = ""
	for each: Dictionary in [data] + Json.objects(data, "moves"):
		var move: Move = Move.new()
		move.time = Json.number(each, "time")
		move.walk = walk_on.call(each.rail)
		if move.walk == null and each.rail != "":
			missing_rail = each.rail
		move.position = Json.vector(each.position)
		move.forward = Json.vector(each.forward)
		move.turn_seconds = Json.number(each, "turnSeconds")
		move.turn_degrees = Json.number(each, "turnDegrees")
		_moves.append(move)


## Returns the {position, forward} of the subject's feet at a second of the world's time, which the take's
## `world_time_at` gives.
func place_at(seconds: float) -> Dictionary:
	return {"position": position_at(seconds), "forward": forward_at(seconds)}


func position_at(seconds: float) -> Vector3:
	var move: Move = _move_at(seconds)
	if move.walk == null:
		return move.position
	return _space.to_engine(move.walk.track.position_at_time(seconds - move.time))


func forward_at(seconds: float) -> Vector3:
	var move: Move = _move_at(seconds)
	var turn_left: float = move.turn_left_at(seconds)
	if move.walk == null:
		if turn_left == 0.0:
			return move.forward
		return _space.axes * Maths.heading(Maths.yaw_of(move.forward * _space.axes) + turn_left)
	var yaw: float = move.walk.yaw_at(seconds - move.time)
	if _faces_by_keys:
		yaw = move.walk.track.yaw.value_at(move.walk.track.key_time(seconds - move.time), yaw)
	return _space.axes * Maths.heading(yaw + turn_left)


## Returns the {name, time, weight, loop} of each clip that is playing at a second of the world's time. `time` is the
## second of the clip to show, which the game wraps for a clip that loops. The gaits have the weight that is left.
func clips_at(seconds: float) -> Array[Dictionary]:
	var playing: Array[Dictionary] = []
	for clip: Dictionary in data.clips:
		var time: float = seconds - clip.time
		var blend: float = clip.blend
		var inside: float = minf(time, Json.number(clip, "duration") - time)
		var weight: float = clampf(inside / blend, 0.0, 1.0) if blend > 0.0 else 1.0
		if inside >= -Maths.SAME_INSTANT:
			var shown: float = Json.number(clip, "start") + time * Json.number(clip, "speed", 1.0)
			playing.append({"name": clip.name, "time": shown, "weight": weight, "loop": clip.loop})
	return playing


func _move_at(seconds: float) -> Move:
	var latest: Move = _moves[0]
	for move: Move in _moves:
		if move.time <= seconds + Maths.SAME_INSTANT:
			latest = move
	return latest
