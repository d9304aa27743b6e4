## What a conversation camera is told for one frame.

const Party = preload("party.gd")
const ShotSizes = preload("shot_sizes.gd")

const NOBODY: int = -1

var party: Party = Party.new()
## An index into the party, or NOBODY.
var speaker: int = NOBODY
## The shot that has been asked for on this line.
var shot: ShotSizes.Size = ShotSizes.Size.NONE
## When this changes, or one of the party has teleported, the camera starts afresh with a cut.
var number: int
var has_teleport: bool
## Whether the camera must only hold still, as it is blended from.
var is_over: bool
## Where the picture was taken from before the conversation. It is not finite if that is unknown.
var eye_before: Vector3 = Vector3.INF
