## Draws a take's fade to black over a camera's picture, while that camera is current.

## This is over the 3D picture, and under the game's own interface.
const LAYER: int = -1

## How far the picture has faded to black, from 0 to 1.
var black: float
## Whether the black is drawn.
var applies: bool = true

var _cover: ColorRect  # It is made at the first fade, under a hidden child of the camera.


## Sets `black`, and draws it.
func show(camera: Camera3D, amount: float) -> void:
	black = amount
	if not (applies and black > 0.0 and camera.current):
		hide()
		return
	if _cover == null:
		_add_cover(camera)
	_cover.self_modulate.a = black
	_cover.visible = true


## Uncovers the picture until the next `show`.
func hide() -> void:
	if is_instance_valid(_cover):
		_cover.visible = false


func _add_cover(camera: Camera3D) -> void:
	_cover = ColorRect.new()
	_cover.color = Color.BLACK
	_cover.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_cover.set_anchors_preset(Control.PRESET_FULL_RECT)
	var layer: CanvasLayer = CanvasLayer.new()
	layer.layer = LAYER
	layer.add_child(_cover)
	camera.add_child(layer, false, Node.INTERNAL_MODE_BACK)
