# A baked take, as something that a director can show.

const DirectorState = preload("director_state.gd")
const Frame = preload("frame.gd")
const Maths = preload("maths.gd")
const Take = preload("take.gd")

var name: String
var start := 0.0  # The director's time at which the take began.
var blend_out := -1.0  # The seconds of the blend that ends the take, or negative if the game gave none.

var _take: Take
var _heard_until := -1.0
var _shown_in := -1
var _cut := false


func _init(take_name: String, take: Take) -> void:
	name = take_name
	_take = take


func restart(now: float, blend: float) -> void:
	start = now
	blend_out = blend
	_heard_until = -1.0


func is_finished(now: float) -> bool:
	return not _take.loop and now - start >= _take.duration - Maths.SAME_INSTANT


# Returns the events since the last call.
func new_events(now: float) -> Array:
	var events := _take.events_between(_heard_until, now - start)
	_heard_until = now - start
	return events


func advance(state: DirectorState, _shown: bool) -> Frame:
	var time := state.time - start
	if _shown_in != state.frame:
		_cut = _shown_in + 1 == state.frame and _take.cut_between(time - state.seconds, time)
	_shown_in = state.frame
	var frame := state.space.frame_to_project(_take.frame_at(time))
	frame.cut = _cut
	return frame
