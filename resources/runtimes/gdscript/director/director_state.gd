## What a director shares with its sources, and brings up to date in each step.

const Obstacles = preload("../collision/obstacles.gd")

## What the cameras collide with, or null.
var obstacles: Obstacles
## What a blend avoids, which also has a conversation's party while that is on screen. It may be null.
var blend_obstacles: Obstacles
## Returns the Talk that a conversation camera films in this step.
var read_talk: Callable
## The number of the step.
var frame: int = 1
var time: float
var seconds: float
var look_yaw: float
var look_pitch: float
## Whether there is a view for the orbits to share. There is none until an orbit has been on screen, or one is set.
var has_view: bool
var view_yaw: float
var view_pitch: float
var view_tilt: Basis
## Whether any of the members below may be set, or a subject may have teleported. Most steps have none of this.
var is_eventful: bool
var resets: bool
var view_was_set: bool
var holds_view: bool
var is_locked: bool
var lock: Vector3


## Forgets the events of a step.
func calm() -> void:
	is_eventful = false
	resets = false
	view_was_set = false
	holds_view = false
	is_locked = false
