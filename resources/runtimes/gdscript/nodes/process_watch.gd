## Notices that a game has called set_process(false) on a node, of which Godot sends no notification.

var _on_stopped: Callable
var _node: Node
var _on_ticks: bool
var _frames: Signal


func _init(on_stopped: Callable) -> void:
	_on_stopped = on_stopped


## Looks at a node at the start of each frame, until it has stopped or [method end] is called. `on_ticks` is whether the
## node runs on physics ticks.
func begin(node: Node, on_ticks: bool) -> void:
	_on_ticks = on_ticks
	_node = node
	if _frames.is_null() and node.is_inside_tree():
		_frames = node.get_tree().process_frame
		var _error: int = _frames.connect(_look)


func end() -> void:
	if not _frames.is_null():
		_frames.disconnect(_look)
		_frames = Signal()


func _look() -> void:
	if not (is_instance_valid(_node) and (_node.is_physics_processing() if _on_ticks else _node.is_processing())):
		end()
		_on_stopped.call()
