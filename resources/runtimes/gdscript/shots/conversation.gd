## Films a conversation: cuts when the cutter says, to a setup that the search finds, and follows the party between
## cuts.

const Cutter = preload("cutter.gd")
const Figure = preload("figure.gd")
const Maths = preload("../base/maths.gd")
const Obstacles = preload("../collision/obstacles.gd")
const Party = preload("party.gd")
const SetupSearch = preload("setup_search.gd")
const ShotSetup = preload("shot_setup.gd")
const ShotStyle = preload("shot_style.gd")
const Talk = preload("talk.gd")

## The share by which the picture tightens, at a stillness of 0.
const MOST_CREEP: float = 0.16
const CREEP_SECONDS: float = 8.0
## How long a picture may be lost before it is taken again.
const GRACE_SECONDS: float = 0.4
## The degrees by which the line may turn within a shot.
const MOST_TURN: float = 40.0
## Someone who faces more than this many degrees from another has turned away.
const TURNED_AWAY: float = 70.0

var style: ShotStyle = ShotStyle.new()
## The shot on screen, with the camera's place and rotation.
var shot: ShotSetup = ShotSetup.new()
## The shot's lens, after creeping in.
var lens: float
## The head of the one whom the shot favours.
var focus: Vector3
var cut: bool

var _cutter: Cutter = Cutter.new()
var _search: SetupSearch = SetupSearch.new(style)
var _party: Party = Party.new()  # Where the camera has everyone, which trails where they are.
var _number: int
var _first_line_yaw: float  # This member and the next are as of the latest cut.
var _first_crowding: float
var _lost_for: float


## The talk's party must have at least two members. `obstacles` may be null.
func step(talk: Talk, obstacles: Obstacles, seconds: float, started: bool) -> void:
	cut = false
	if started and talk.is_over:
		return
	if not started or talk.number != _number or talk.has_teleport or talk.party.size != _party.size:
		_begin(talk, obstacles)
		cut = started
	elif _cutter.step(talk, shot.partner, seconds, style.pace, style.closeness):
		_cut(talk.party, obstacles)
	elif not _follow(talk.party, obstacles, seconds) and _cutter.retake():
		_cut(talk.party, obstacles)
	lens = shot.lens * (1.0 - (1.0 - style.stillness) * MOST_CREEP * (1.0 - exp(-_cutter.shot_age / CREEP_SECONDS)))
	focus = _party.figures[shot.subject].head


func _begin(talk: Talk, obstacles: Obstacles) -> void:
	_number = talk.number
	_cutter.begin(talk)
	_search.begin(talk.party, _cutter.subject, 1 if _cutter.subject == 0 else 0, obstacles, null)
	var _has_picture: bool = _search.find(_cutter.size, _search.roomier_side(talk.eye_before), _cutter.was_asked)
	_take(talk.party)


# The line runs from the new subject to the one before, unless the subject has turned away to someone else.
func _partner_of(subject: int, party: Party) -> int:
	var usual: int = shot.partner if subject == shot.subject else shot.subject
	if _degrees_to(party.figures[subject], party.figures[usual]) > TURNED_AWAY:
		for other: int in party.size:
			if other != subject and _degrees_to(party.figures[subject], party.figures[other]) < TURNED_AWAY / 2.0:
				return other
	return usual


# How far one figure would have to turn to face another.
static func _degrees_to(from: Figure, to: Figure) -> float:
	return absf(Maths.short_way(from.yaw_to(to.crown) - from.yaw, 360.0))


# Between the same two the line keeps its side, and a new line is filmed from the side that the camera is on. A sound
# picture is not given up for one that shows nobody.
func _cut(party: Party, obstacles: Obstacles) -> void:
	var subject: int = _cutter.subject
	var partner: int = _partner_of(subject, party)
	var side: float = shot.side
	if subject == shot.partner and partner == shot.subject:
		side = -side
	elif subject != shot.subject or partner != shot.partner:
		side = -1.0 if party.figures[subject].left_of_line(party.figures[partner].crown, shot.eye) < 0.0 else 1.0
	_search.begin(party, subject, partner, obstacles, shot)
	if _search.find(_cutter.size, side, _cutter.was_asked) or _lost_for > 0.0:
		_take(party)
		cut = true


func _take(party: Party) -> void:
	_party.size = party.size
	for member: int in party.size:
		_party.put(member, party.figures[member])
	var spare: ShotSetup = shot
	shot = _search.best
	_search.best = spare
	shot.frame(_party, style.aspect)
	_first_line_yaw = shot.line_yaw
	_first_crowding = shot.cost_of_crowding(_party, style.clearance)
	_lost_for = 0.0


# Eases the party, as the camera has it, after the real one. A small shift is let be, and the further that someone
# strays in the picture, the faster the camera follows.
func _ease_after(real: Party, seconds: float) -> void:
	var slack: float = 0.08 * style.stillness * shot.height
	for member: int in real.size:
		var figure: Figure = _party.figures[member]
		var lag: Vector3 = real.figures[member].crown - figure.crown
		var excess: float = lag.length() - slack
		if excess > 0.0:
			var rate: float = (1.0 + pow(excess / (0.1 * shot.height), 2.0)) / (0.15 + 0.45 * style.stillness)
			figure.move(lag.normalized() * (excess * (1.0 - exp(-rate * seconds))))


# Moves with the party, and never through the level. Returns false once the picture has been lost for a while.
func _follow(real: Party, obstacles: Obstacles, seconds: float) -> bool:
	_ease_after(real, seconds)
	var before: Vector3 = shot.eye
	shot.frame(_party, style.aspect)
	var wanted: Vector3 = shot.eye
	if obstacles and before.distance_to(wanted) > 0.000001:
		shot.eye = obstacles.travel(before, wanted - before, 0.9 * style.clearance)
	var is_lost: bool = (
		shot.eye.distance_to(wanted) > 0.2 * shot.height
		or absf(Maths.short_way(shot.line_yaw - _first_line_yaw, 360.0)) > MOST_TURN
		or shot.cost_of_crowding(real, style.clearance) > _first_crowding + ShotSetup.COST_OF_HIDDEN_SUBJECT / 2.0
		or (obstacles != null and obstacles.sweep(real.figures[shot.subject].head, shot.eye, 0.0))
	)
	_lost_for = _lost_for + seconds if is_lost else 0.0
	return _lost_for < GRACE_SECONDS - 0.000001
