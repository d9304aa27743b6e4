## The cameras and takes that a game has asked a director for, and the events of the take that is playing.

## A take that `play` started has ended.
signal take_ended

const Line = preload("../line.gd")
const Source = preload("source.gd")
const TakeSource = preload("take_source.gd")

## The last of these is shown.
var sources: Array[Source] = []
## The take that `play` last started, until it ends.
var playing: TakeSource
## The line of dialogue that `playing` had reached in the latest step, or null.
var line: Line
## The seconds that the game has asked the next change to take. Unless they are finite and 0 or more, it has not asked.
var blend: float = -1.0

var _skipped: Array[Dictionary] = []  # The events that the next step passes first.


func add(source: Source, seconds: float) -> void:
	sources.erase(source)
	sources.append(source)
	blend = seconds


## With `releases_last`, the take that was playing does not come back after this one.
func play(take: TakeSource, now: float, seconds: float, releases_last: bool) -> void:
	var replaced: TakeSource = playing
	if releases_last:
		sources.erase(replaced)
	playing = take
	line = null
	take.restart(now, seconds)
	add(take, seconds)
	if replaced != null:
		take_ended.emit()


## The `seconds` count only if the source is the `live` one.
func remove(source: Source, live: Source, seconds: float) -> void:
	if not sources.has(source):
		return
	sources.erase(source)
	if source == live:
		blend = seconds
	if source == playing:
		playing = null
		line = null
		take_ended.emit()


## Ends the take that is playing, and keeps its remaining events. Returns false if there is no such take.
func skip(live: Source, seconds: float) -> bool:
	if playing == null:
		return false
	playing.add_new_events(INF, _skipped)
	remove(playing, live, seconds)
	return true


## Replaces the contents of `events` with those that a step to the time `now` passes, and brings `line` up to date.
func read_events(now: float, events: Array[Dictionary]) -> void:
	events.assign(_skipped)
	_skipped.clear()
	if playing != null:
		# A take that has run out passes every event that is left, so that rounding never loses one on its last frame.
		playing.add_new_events(INF if playing.is_finished(now) else now, events)
		line = playing.take.line_at(now - playing.start)
