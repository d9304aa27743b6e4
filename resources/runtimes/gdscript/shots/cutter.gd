## Decides when a conversation cuts, and to whom at what size. It is never told how long a line will be, so it waits a
## moment before it goes to a new speaker, and a line that is over by then has no shot.

const ShotSizes = preload("shot_sizes.gd")
const Size = ShotSizes.Size
const Talk = preload("talk.gd")

## These lengths of time are shares of the pace.
const SHORT_LINE: float = 0.15
const SHORTEST_SHOT: float = 0.3
const REACTION: float = 0.4
const ESTABLISHING: float = 0.5
const SILENCE: float = 0.5
const GROUP_SHOT: float = 0.75
const LONG_LINE: float = 1.25
## After so many short lines in a row, everyone is shown together.
const QUICK_LINES_IN_EXCHANGE: int = 3
## The sizes close in and ease off again by these. They go in pairs, so that a shot matches its reverse.
const TENSIONS: Array[float] = [0.05, 0.05, 0.5, 0.5, 0.9, 0.9, 0.25, 0.25]

## This member and the next two are the shot that was last called for.
var size: Size
var subject: int
var was_asked: bool
var shot_age: float

var _speaker: int
var _pace: float
var _line_age: float
var _until_reaction: float
var _serves_line: bool  # Whether the present shot was cut to during the present line.
var _quick_lines: int
var _cuts: int
var _singles: int  # Since everyone was last shown together.
var _lines_shown: int


## Calls for the first shot, which establishes the scene unless the game has asked for another.
func begin(talk: Talk) -> void:
	_speaker = talk.speaker
	_line_age = 0.0
	_until_reaction = LONG_LINE
	_quick_lines = 0
	_cuts = 0
	_singles = 0
	_lines_shown = 0
	var is_asked: bool = talk.shot != Size.NONE
	var _is_cut: bool = _cut_to(talk.shot if is_asked else Size.WIDE, maxi(_speaker, 0), is_asked)


## Advances by a frame, and returns whether it is time for a cut. `pace` is the seconds of a usual shot, and `closeness`
## is from 0 to 1.
func step(talk: Talk, partner: int, seconds: float, pace: float, closeness: float) -> bool:
	_pace = pace
	shot_age += seconds
	_line_age += seconds
	if talk.speaker != _speaker:
		_hear(talk.speaker)
	var is_silent: bool = _speaker == Talk.NOBODY
	if talk.shot != Size.NONE:
		return _grant(talk.shot, subject if is_silent else _speaker)
	if not _lasts(shot_age, ESTABLISHING if _cuts == 1 else SHORTEST_SHOT):
		return false
	var shows_all: bool = not ShotSizes.IS_SINGLE[size]
	var together: Size = Size.FULL if talk.party.size > 2 else Size.TWO_SHOT
	if is_silent or (_quick_lines >= QUICK_LINES_IN_EXCHANGE and not _lasts(_line_age, 2.0 * SHORT_LINE)):
		var is_due: bool = not is_silent or _lasts(_line_age, SILENCE)
		return is_due and not shows_all and _cut_to(together, subject)
	if not _lasts(_line_age, SHORT_LINE):
		return false
	if not shows_all and subject == _speaker:
		return _react(partner)
	if _serves_line and not _lasts(shot_age, GROUP_SHOT if shows_all else REACTION):
		return false
	var singles_in_run: int = 4 + 2 * floori(4.0 * closeness + 0.5)
	return _cut_to(together if _singles >= singles_in_run else _next_single(closeness), _speaker)


## Calls for the present shot again, for a camera that has lost its picture. Returns false if that would cut too soon.
func retake() -> bool:
	if not _lasts(shot_age, SHORTEST_SHOT):
		return false
	shot_age = 0.0
	return true


func _lasts(age: float, share: float) -> bool:
	return age >= share * _pace - 0.000001


func _hear(speaker: int) -> void:
	if _speaker != Talk.NOBODY:
		_quick_lines = 0 if _lasts(_line_age, 2.0 * SHORT_LINE) else _quick_lines + 1
	_speaker = speaker
	_line_age = 0.0
	_serves_line = false
	_until_reaction = LONG_LINE


func _grant(asked: Size, member: int) -> bool:
	var is_on_screen: bool = asked == size and (member == subject or not ShotSizes.IS_SINGLE[asked])
	return not is_on_screen and _cut_to(asked, member, true)


# Each reaction within a line waits twice as long as the last, so the picture settles while a player is away.
func _react(listener: int) -> bool:
	if not _lasts(minf(shot_age, _line_age), _until_reaction):
		return false
	_until_reaction *= 2.0
	return _cut_to(Size.MEDIUM if size == Size.MEDIUM else Size.CLOSE_UP, listener)


func _next_single(closeness: float) -> Size:
	var tension: float = TENSIONS[_lines_shown % TENSIONS.size()] + 1.3 * (closeness - 0.5)
	_lines_shown += 1
	if tension < 0.33:
		return Size.OVER_SHOULDER
	return Size.MEDIUM if tension < 0.75 else Size.CLOSE_UP


# Always returns true.
func _cut_to(next: Size, member: int, is_asked: bool = false) -> bool:
	size = next
	subject = member
	was_asked = is_asked
	shot_age = 0.0
	_cuts += 1
	_singles = _singles + 1 if ShotSizes.IS_SINGLE[next] else 0
	_serves_line = true
	return true
