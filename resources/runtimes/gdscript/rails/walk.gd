## The way that someone faces while walking along a rail.

const Maths = preload("../base/maths.gd")
const Track = preload("track.gd")
const Turn = preload("turn.gd")


## A stretch that rises or falls at more than 60 degrees, and so gives no heading: a lift, a ladder or a stair's riser.
class Span:
	var start: float
	var end: float
	var yaw_before: float
	var yaw_after: float


var track: Track

var _spans: Array[Span] = []


func _init(rail: Track) -> void:
	track = rail
	var steep: bool = _is_steep(0.0)
	if steep:
		_begin_span(0.0, _heading_at(0.0))
	var before: float = 0.0
	for metres: float in track.sample_distances(4):
		if _is_steep(metres) != steep:
			_note_change(steep, before, metres)
			steep = not steep
		before = metres
	if track.closed and steep and _spans.size() > 1 and _spans[0].start == 0.0:
		_spans[-1].end = track.length + _spans[0].end
		_spans[-1].yaw_after = _spans[0].yaw_after
		_spans[0].start = _spans[-1].start - track.length
		_spans[0].yaw_before = _spans[-1].yaw_before


## Over a steep stretch, the yaw eases from the heading before to the one after.
func yaw_at(seconds: float) -> float:
	track.go_to_time(seconds)
	var turn: Turn = track.turn_at(track.key_time(seconds))
	if turn != null:
		return track.yaw_along(turn.sample(turn.headings, track.key_time(seconds)))
	var metres: float = track.distance()
	for span: Span in _spans:
		if span.start <= metres and metres <= span.end + 0.000000001:
			var weight: float = smoothstep(0.0, 1.0, (metres - span.start) / maxf(span.end - span.start, 0.000000001))
			return span.yaw_before + weight * Maths.short_way(span.yaw_after - span.yaw_before, 360.0)
	return track.yaw_along(track.direction())


func _is_steep(metres: float) -> bool:
	track.go_to_distance(metres)
	return absf(track.direction().y) > sqrt(0.75)


func _heading_at(metres: float) -> float:
	track.go_to_distance(metres)
	return track.yaw_along(track.direction())


func _begin_span(start: float, yaw: float) -> void:
	var span: Span = Span.new()
	span.start = start
	span.end = track.length
	span.yaw_before = yaw
	span.yaw_after = yaw
	_spans.append(span)


# Finds where the rail becomes steep or stops being so, between two distances, and begins or ends a span there.
func _note_change(was_steep: bool, before: float, after: float) -> void:
	for _halving: int in 30:
		var middle: float = (before + after) / 2.0
		if _is_steep(middle) == was_steep:
			before = middle
		else:
			after = middle
	if not was_steep:
		_begin_span(after, _heading_at(before))
		return
	_spans[-1].end = after
	_spans[-1].yaw_after = _heading_at(after)
	if _spans[-1].start == 0.0:
		_spans[-1].yaw_before = _spans[-1].yaw_after
