# A member of the cast, which a game places and animates while a take plays.

const Maths = preload("maths.gd")
const Space = preload("space.gd")
const Walk = preload("walk.gd")

var data: Dictionary  # The subject as it was exported, with its size, its model and its gaits.

var _space: Space
var _walks := {}


# `tracks` has the rails that the subject walks, by name.
func _init(exported: Dictionary, tracks: Dictionary, space: Space) -> void:
	_space = space
	replace(exported, tracks)


func replace(exported: Dictionary, tracks: Dictionary) -> void:
	data = exported
	_walks = {}
	for rail in tracks:
		_walks[rail] = Walk.new(tracks[rail])


# Returns the {position, forward} of the subject's feet at a second of any take.
func place_at(seconds: float) -> Dictionary:
	var move := data
	for each in data.moves:
		if each.time <= seconds + Maths.SAME_INSTANT:
			move = each
	if not _walks.has(move.rail):
		return {"position": Maths.vector(move.position), "forward": Maths.vector(move.forward)}
	var walk: Walk = _walks[move.rail]
	var time: float = seconds - move.get("time", 0.0)
	var place := walk.track.place_at_time(time)
	var key_time := walk.track.key_time(time)
	var yaw := walk.yaw_at(place, key_time)
	if data.facing == "keys":
		yaw = walk.track.yaw.value_at(key_time, yaw)
	var position := _space.to_engine(walk.track.position_at(place))
	return {"position": position, "forward": _space.direction_to_engine(Maths.heading(yaw))}


# Returns the {name, time, weight, loop} of each clip that is playing at a second of any take. `time` is the seconds
# since the clip began, which the game wraps for a clip that loops. The gaits have the weight that is left.
func clips_at(seconds: float) -> Array:
	var playing := []
	for clip in data.clips:
		var inside := Maths.lesser(seconds - clip.time, clip.time + clip.duration - seconds)
		var weight := Maths.within(inside / clip.blend, 0.0, 1.0) if clip.blend > 0.0 else 1.0
		if inside >= -Maths.SAME_INSTANT:
			playing.append({"name": clip.name, "time": seconds - clip.time, "weight": weight, "loop": clip.loop})
	return playing
