## Measures frames as Godot does before it applies Engine.time_scale. Unlike the system's clock, this agrees with
## --fixed-fps and the Movie Maker. Godot shows that length only to a timer, so each reading is of the frame before.

## The timer is wound up to this in each frame. One that is no longer read runs out, and the tree drops it.
const WOUND_SECONDS: float = 10.0

var _timer: SceneTreeTimer
var _read_in: int


## Returns the length of this frame or physics tick. A frame that follows no other reading lasts `otherwise`.
func read(otherwise: float) -> float:
	if Engine.is_in_physics_frame():
		return 1.0 / Engine.physics_ticks_per_second
	var is_running: bool = _timer != null and _timer.time_left > 0.0
	var follows: bool = is_running and _read_in + 1 == Engine.get_process_frames()
	var seconds: float = WOUND_SECONDS - _timer.time_left if follows else otherwise
	if not is_running:
		_timer = (Engine.get_main_loop() as SceneTree).create_timer(WOUND_SECONDS, true, false, true)
	_timer.time_left = WOUND_SECONDS
	_read_in = Engine.get_process_frames()
	return seconds
