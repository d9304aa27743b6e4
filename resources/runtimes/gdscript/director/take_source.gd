extends "source.gd"
## A baked take, as something that a director can show.

const Cast = preload("../camera/cast.gd")
const Maths = preload("../base/maths.gd")
const Placing = preload("../anchoring/placing.gd")
const Space = preload("../base/space.gd")
const Take = preload("../take.gd")

var take: Take
## The seconds of the blend that ends the take, or negative if the game gave none.
var blend_out: float
## This is null unless the take was last played at a place.
var placing: Placing

var _space: Space
var _heard_until: float
var _has_restarted: bool  # Whether the take has been played again since it was last on screen.
var _shown_in: int = -1


func _init(take_name: String, played: Take, space: Space) -> void:
	name = take_name
	take = played
	_space = space


func restart(now: float, blend: float) -> void:
	start = now
	blend_out = blend
	_heard_until = -1.0
	_has_restarted = true


## Has the take play with its anchor at a place in the project's space. `cast` has the heights of its actors.
func put_at(position: Vector3, forward: Vector3, cast: Cast) -> void:
	if placing == null:
		placing = Placing.new(take, _space, cast)
	placing.restart(position, forward)


func is_finished(now: float) -> bool:
	return not take.loop and now - start >= take.duration - Maths.SAME_INSTANT


## Adds to `events` those since the last call.
func add_new_events(now: float, events: Array[Dictionary]) -> void:
	events.append_array(take.events_between(_heard_until, now - start))
	_heard_until = now - start


func advance(state: DirectorState, _shown: bool) -> void:
	if _shown_in == state.frame:
		return
	var time: float = state.time - start
	take.read_camera(time, frame)
	_space.frame_to_project(frame)
	var continues: bool = _shown_in + 1 == state.frame
	if placing:
		placing.step(frame, state.obstacles, continues)
	frame.cut = continues and (_has_restarted or take.cut_between(time - state.seconds, time))
	_has_restarted = false
	_shown_in = state.frame
