## Something that a director can show: a camera_source.gd or a take_source.gd.

const DirectorState = preload("director_state.gd")
const Frame = preload("../frame.gd")
const PlayerView = preload("../bodies/player_view.gd")

var name: String
## The director's time at which the source's own clock is at 0.
var start: float
## The frame that `advance` fills, in the project's space. The director may exchange it for another after any step.
var frame: Frame = Frame.new()
## The body of a camera that the player turns, or null.
var orbit: PlayerView
## Whether anything may be faded in `frame`.
var may_fade: bool = true


## Brings `frame` up to date, unless that has been done in this step. `shown` is whether the source is on screen or in a
## blend.
func advance(_state: DirectorState, _shown: bool) -> void:
	pass
