# Times Godot's Curve3D on the work that the benchmarks left in the folder RAILWRIGHT_WORK, and writes godot.json there.
extends SceneTree

const METRES_IN_FRAME := 5.0 / 60

var _folder := OS.get_environment("RAILWRIGHT_WORK")


func _init() -> void:
	var results := []
	for count in [20, 200, 10000]:
		var curve := _curve_of(count)
		results += _measure_places(curve, count)
		results.append(_measure_nearest(curve, count))
	_open("godot.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


func _open(name: String, mode: FileAccess.ModeFlags) -> FileAccess:
	return FileAccess.open(_folder.path_join(name), mode)


func _vectors(name: String) -> PackedVector3Array:
	var file := _open(name, FileAccess.READ)
	var vectors := PackedVector3Array()
	while file.get_position() < file.get_length():
		vectors.append(Vector3(file.get_double(), file.get_double(), file.get_double()))
	return vectors


func _vector(xyz: Dictionary) -> Vector3:
	return Vector3(xyz.x, xyz.y, xyz.z)


# Godot has no Catmull-Rom curve, so it is given the same cubics as Bezier handles.
func _curve_of(count: int) -> Curve3D:
	var exported: Dictionary = JSON.parse_string(_open("export-%d.json" % count, FileAccess.READ).get_as_text())
	var curve := Curve3D.new()
	var arriving := Vector3.ZERO
	var end := Vector3.ZERO
	for s in exported.rails[0].tables.segments:
		curve.add_point(_vector(s.a), -arriving / 3, _vector(s.b) / 3)
		arriving = _vector(s.b) + 2 * _vector(s.c) + 3 * _vector(s.d)
		end = _vector(s.a) + _vector(s.b) + _vector(s.c) + _vector(s.d)
	curve.add_point(end, -arriving / 3)
	return curve


# The least of several runs, in nanoseconds for each input. `bare` times the same loop round a call that does nothing.
func _time_places(curve: Curve3D, places: Array, bare: bool) -> float:
	var least := INF
	var _result
	for _run in 9:
		var start := Time.get_ticks_usec()
		if bare:
			for _metres in places:
				_result = curve.get_bake_interval()
		else:
			for metres in places:
				_result = curve.sample_baked(metres)
		least = min(least, (Time.get_ticks_usec() - start) * 1000.0 / places.size())
	return least


func _measure_places(curve: Curve3D, count: int) -> Array:
	var length := curve.get_baked_length()
	var frames := _vectors("frames-%d.bin" % count)
	var error := 0.0
	for frame in frames.size():
		error = max(error, curve.sample_baked(frame * METRES_IN_FRAME).distance_to(frames[frame]))

	var places := {"random": [], "inOrder": []}
	var shares := _open("shares-%d.bin" % count, FileAccess.READ)
	while shares.get_position() < shares.get_length():
		places.inOrder.append(fmod(places.random.size() * METRES_IN_FRAME, length))
		places.random.append(shares.get_double() * length)
	var results := [{"name": "godotCall/%d" % count, "time": _time_places(curve, places.random, true)}]
	for order in places:
		var time := _time_places(curve, places[order], false)
		results.append({"name": "godot/%s/%d" % [order, count], "time": time, "error": error})
	return results


func _measure_nearest(curve: Curve3D, count: int) -> Dictionary:
	var queries := _vectors("queries-%d.bin" % count)
	var answers := _vectors("nearest-%d.bin" % count)
	var least := INF
	var error := 0.0
	for _run in 2:
		var found := []
		var start := Time.get_ticks_usec()
		for point in queries:
			found.append(curve.get_closest_point(point))
		least = min(least, (Time.get_ticks_usec() - start) * 1000.0 / queries.size())
		for index in found.size():
			error = max(error, found[index].distance_to(answers[index]))
	return {"name": "godotNearest/%d" % count, "time": least, "error": error}
