## Where a subject is and how tall it is, in the project's space.

## The subject's feet.
var position: Vector3
## A unit vector, or zero if the game has given no direction.
var forward: Vector3
var height: float
var aim_height: float
## Whether the game has said where the subject is, and whether it has said how tall.
var is_placed: bool
var is_resized: bool
## The number of the director's step before which the subject was last teleported.
var teleported_in: int = -1

var _aim_share: float  # The aim height as a share of the height.


## Takes the size that an export gives. A height that the game has given stays.
func set_exported_size(exported_height: float, exported_aim_height: float) -> void:
	_aim_share = exported_aim_height / exported_height
	if not is_resized:
		height = exported_height
	aim_height = height * _aim_share


## Gives the subject another height, and scales its aim height to match.
func resize(new_height: float) -> void:
	is_resized = true
	height = new_height
	aim_height = height * _aim_share
