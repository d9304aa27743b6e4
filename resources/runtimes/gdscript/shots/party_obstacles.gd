extends "../collision/obstacles.gd"
## A level with a conversation's party standing in it, which a blend to or from the conversation has to go round. A
## sweep says only whether it is blocked.

const Figure = preload("figure.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Party = preload("party.gd")

var level: Obstacles
var party: Party


## A line of sight passes through the party, because it ends at one of their heads.
func sweep(from: Vector3, to: Vector3, radius: float) -> bool:
	var way: Vector3 = Vector3(to.x - from.x, 0.0, to.z - from.z)
	for member: int in party.size if radius > 0.0 else 0:
		var figure: Figure = party.figures[member]
		var share: float = (figure.crown - from).dot(way) / maxf(way.length_squared(), 1e-9)
		if share > 0.0 and figure.gap_to(from.lerp(to, minf(share, 1.0))) < radius:
			return true
	return level.sweep(from, to, radius)
