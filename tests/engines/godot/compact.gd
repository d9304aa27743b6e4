# The takes of a compact export against those of the ordinary one. It runs in both Godots.

const Export = preload("railwright/export.gd")
const Maths = preload("railwright/maths.gd")

var _suite
var _mm := 0.0
var _degrees := 0.0


func run_in(suite) -> void:
	_suite = suite
	var json: Dictionary = _suite.read("compact-godot.json")
	var ordinary_json: Dictionary = _suite.read("export-godot.json")
	var compact := Export.new(json)
	var ordinary := Export.new(ordinary_json)
	_suite.expect(compact.verify().size() == 0, "a compact export verifies")
	_suite.expect(json.takes[0].frames.size() == 0, "the caller's JSON is unchanged")
	for data in ordinary_json.takes:
		_compare(compact.take(data.name), ordinary.take(data.name), data, json.fps)
	_suite.expect(_mm <= 1.0 and _degrees <= 0.01, "compact takes play as ordinary ones do")
	_suite.report("compact takes: %.4f mm %.5f deg" % [_mm, _degrees])
	_test_channels(json, ordinary)


func _compare(compact, ordinary, data: Dictionary, fps: float) -> void:
	_suite.expect(str(compact.events_between(-1.0, INF)) == str(data.events), "the compact events of " + data.name)
	for half in range(2 * data.frames.size()):
		var got = compact.frame_at(half / 2.0 / fps)
		var wanted = ordinary.frame_at(half / 2.0 / fps)
		_mm = max(_mm, 1000.0 * got.position.distance_to(wanted.position))
		_degrees = max(_degrees, Maths.angle_apart(got.rotation, wanted.rotation))
		for key in ["fov_vertical", "fov_horizontal"]:
			_degrees = max(_degrees, abs(got.get(key) - wanted.get(key)))
		for key in ["time", "near", "far", "focus_distance", "f_stop"]:
			_suite.expect(abs(got.get(key) - wanted.get(key)) <= 0.001, "the compact %s of %s" % [key, data.name])
		_suite.expect(got.cut == wanted.cut and got.jump == wanted.jump, "the compact cuts of " + data.name)


func _test_channels(json: Dictionary, running: Export) -> void:
	json.takes = [json.takes[0]]
	var take := running.take(json.takes[0].name)
	var far := {}
	for channel in json.takes[0].channels:
		if channel.name == "far":
			far = channel
	far["scale"] = 1.0
	far["values"] = "ggggggggC"
	running.update(json)
	_suite.expect(take.frame_at(0.0).far == pow(2.0, 40.0), "an update is unpacked, and a number may pass 32 bits")
	for values in ["A!", "g", "ggggggggggggA", null]:
		far["values"] = values
		_suite.expect('channel "far" of take' in Export.new(json).error, "a damaged channel is refused")
	running.update(json)
	_suite.expect(take.frame_at(0.0).far == pow(2.0, 40.0), "a damaged update changes nothing")
	json.takes[0].channels = []
	_suite.expect('channel "position.x" of take' in Export.new(json).error, "a missing channel is refused")
