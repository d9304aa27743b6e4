extends "../base/leap_detector.gd"
## Where a subject is and how tall it is, in the project's space.

## `height` or `rise` has changed.
signal resized

const Figure = preload("../shots/figure.gd")

## The subject's feet.
var position: Vector3
## This and `up` are unit vectors.
var forward: Vector3 = Vector3.FORWARD
var up: Vector3 = Vector3.UP
var height: float
## The height that the export gives, whatever the game has said since.
var exported_height: float
## From the crown down to the eyes. This and `head_radius` are shares of the height.
var eye_drop: float = Figure.USUAL_HEAD
var head_radius: float = Figure.USUAL_HEAD
## From the feet to the aim point.
var rise: Vector3
var aims_at_bone: bool
## Where the game has said that the aim bone is in the next step. It is not finite if the game has not.
var bone: Vector3 = Vector3.INF
## Whether the game has said where the subject is, and whether it has said how tall.
var is_placed: bool
var is_resized: bool
## The number of the director's step before which the subject was last teleported.
var teleported_in: int = -1

var _aim_share: float  # The aim height as a share of the height.


## Takes the size that an export gives. A height that the game has given stays.
func set_exported_size(metres: float, exported_aim_height: float) -> void:
	exported_height = metres
	_aim_share = exported_aim_height / exported_height if exported_height > 0.0 else 0.0
	_set_height(height if is_resized else exported_height)


## Gives the subject another height, and scales its aim height to match.
func resize(new_height: float) -> void:
	is_resized = true
	if new_height != height:
		_set_height(new_height)


## Puts the aim point on `bone`, now that the feet have been placed too.
func take_bone() -> void:
	rise = bone - position
	aims_at_bone = true
	bone = Vector3.INF
	resized.emit()


func _set_height(metres: float) -> void:
	height = metres
	if not aims_at_bone:
		rise = Vector3.UP * (height * _aim_share)
	resized.emit()
