## The textbook's shots. A share of the picture's height is counted from its top.

const Figure = preload("figure.gd")

enum Size { NONE = -1, WIDE, FULL, MEDIUM, CLOSE_UP, TWO_SHOT, OVER_SHOULDER }

## The names by which a game asks for a shot. This list and those that follow are in the order of Size.
const NAMES: Array[String] = ["wide", "full", "medium", "closeUp", "twoShot", "overShoulder"]
## Whether a shot is close on one subject. Such a shot has a reverse, which shows the other subject in the same way.
const IS_SINGLE: Array[bool] = [false, false, true, true, false, true]
## The vertical field of view. An over-the-shoulder shot's follows from the gap between the two subjects.
const FOVS: Array[float] = [42.0, 34.0, 28.0, 22.0, 32.0]
## A picture is at least so many of its subject's heights, and so many close-ups. A large head thus loosens every size,
## and the sizes stay distinct.
const LEAST_HEIGHTS: Array[float] = [2.5, 1.25, 0.62, 0.3, 0.9, 0.52]
const LEAST_CLOSE_UPS: Array[float] = [1.0, 1.0, 1.5, 1.0, 1.8, 1.4]

## The share of the picture above the eyes.
const UPPER_THIRD: float = 1.0 / 3.0
const LEAST_HEADROOM: float = 0.05
## The eyes of a single sink this far, and no further, to keep the top of the head in the picture.
const LOWEST_EYES: float = 0.36
## Where the lowest part that a group shot has to show may be.
const LOWEST_SHOWN: float = 0.93
## The share of the picture's width by which a lone subject is off its middle, to have room to look into.
const LOOKING_ROOM: float = 0.1
## A head that needs a close-up of more than this share of its subject's height is cropped.
const LOOSEST_CLOSE_UP: float = 0.56


## The metres that the picture spans from top to bottom at a figure's eyes.
static func picture_height(figure: Figure, size: Size) -> float:
	var close_up: float = minf(figure.eye_drop / (LOWEST_EYES - LEAST_HEADROOM), LOOSEST_CLOSE_UP * figure.height)
	return maxf(LEAST_HEIGHTS[size] * figure.height, LEAST_CLOSE_UPS[size] * close_up)
