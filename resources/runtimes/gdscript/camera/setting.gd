## One of a camera's numbers that a game or a binding may change, and the parts of a rig that keep a copy of it.

const Settings = preload("../generated/settings.gd")

## The parts of a rig, as bits.
enum Part { BODY = 1, HEIGHT = 2, LENS = 4, COLLISION = 8, FADE = 16, ALL = 31 }

## The parts that keep a setting, by its key or else by its group. Any other setting is read in each step.
const PARTS: Dictionary = {
	"body": Part.BODY,
	"body.verticalDamping": Part.HEIGHT,
	"body.holdHeight": Part.HEIGHT | Part.BODY,
	"lens": Part.LENS,
	"lens.fov": Part.LENS | Part.BODY,
	"lens.widestFov": Part.LENS | Part.BODY,
	"collision": Part.COLLISION,
	"fade": Part.FADE,
}
## The members that an orbit's view has its own copies of, which leave out the bindings that follow the view's pitch.
const OF_VIEW: Array[StringName] = [
	&"body_pitch", &"body_min_pitch", &"body_max_pitch", &"body_recentre", &"body_distance", &"lens_fov"
]

var member: StringName
## The range is in the project's space.
var least: float
var most: float
var is_length: bool
var parts: int
var is_of_view: bool


## The key must be one of Settings.SETTABLE, such as "lens.fov".
func _init(key: String) -> void:
	member = Settings.SETTABLE[key][0]
	least = Settings.SETTABLE[key][1]
	most = Settings.SETTABLE[key][2]
	is_length = Settings.SETTABLE[key][3]
	parts = PARTS.get(key, PARTS.get(key.get_slice(".", 0), 0))
	is_of_view = member in OF_VIEW
