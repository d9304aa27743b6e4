extends Node
## A hidden child of a camera node, which runs only while the tree is paused, so that the player can still look round.

var _advance: Callable
var _hear: Callable
var _on_ticks: bool


## `advance` is given the seconds of each frame, and `hear` each input event.
func _init(advance: Callable, hear: Callable, on_ticks: bool) -> void:
	_advance = advance
	_hear = hear
	_on_ticks = on_ticks
	process_mode = PROCESS_MODE_WHEN_PAUSED


func _ready() -> void:
	set_process(not _on_ticks)
	set_physics_process(_on_ticks)


func _process(delta: float) -> void:
	_advance.call(delta)


func _physics_process(delta: float) -> void:
	_advance.call(delta)


func _input(input: InputEvent) -> void:
	_hear.call(input)
