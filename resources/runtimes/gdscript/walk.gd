# The way that someone faces while walking along a rail.

const Maths = preload("maths.gd")
const Track = preload("track.gd")

var track: Track

# The stretches that rise or fall at more than 60 degrees, and so give no heading: lifts, ladders and stairs' risers.
var _spans := []


func _init(rail: Track) -> void:
	track = rail
	var steep := _is_steep(0.0)
	if steep:
		_begin_span(0.0, _heading_at(0.0))
	var before := 0.0
	for metres in track.sample_distances(4):
		if _is_steep(metres) != steep:
			_note_change(steep, before, metres)
			steep = not steep
		before = metres
	if track.closed and steep and _spans.size() > 1 and _spans[0].start == 0.0:
		_spans[-1].end = track.length + _spans[0].end
		_spans[-1].yaw_after = _spans[0].yaw_after
		_spans[0].start = _spans[-1].start - track.length
		_spans[0].yaw_before = _spans[-1].yaw_before


# Over a steep stretch, the yaw eases from the heading before to the one after.
func yaw_at(place: Track.Place, time: float) -> float:
	var turn := track.turn_at(time)
	if turn.size() > 0:
		return track.yaw_along(track.sample_of(turn, turn.headings, time), place)
	var metres := track.distance_at(place)
	for span in _spans:
		if span.start <= metres and metres <= span.end + 0.000000001:
			var weight := Maths.eased((metres - span.start) / Maths.greater(span.end - span.start, 0.000000001))
			return span.yaw_before + weight * Maths.short_way(span.yaw_after - span.yaw_before, 360.0)
	return track.yaw_at(place)


func _is_steep(metres: float) -> bool:
	return abs(track.direction_at(track.place_at_distance(metres)).y) > sqrt(0.75)


func _heading_at(metres: float) -> float:
	return track.yaw_at(track.place_at_distance(metres))


func _begin_span(start: float, yaw: float) -> void:
	_spans.append({"start": start, "end": track.length, "yaw_before": yaw, "yaw_after": yaw})


# Finds where the rail becomes steep or stops being so, between two distances, and begins or ends a span there.
func _note_change(was_steep: bool, before: float, after: float) -> void:
	for _halving in range(30):
		var middle := (before + after) / 2.0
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
