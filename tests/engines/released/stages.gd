extends SceneTree
# Makes the first release's calls to rig.gd, body.gd and dolly.gd, in that release's runtime and in today's, on an
# export that it wrote and on today's older cameras. Prints the greatest difference between the answers.

const RELEASED := "res://resources/runtimes/gdscript/"
const TODAY := "res://today/gdscript/"


# A world that is empty but for a wall.
class Wall:
	const Z := 1.0

	func sweep(from: Vector3, to: Vector3, radius: float):
		if to.z <= from.z or to.z + radius <= Z:
			return null
		var share := max(0.0, (Z - radius - from.z) / (to.z - from.z))
		return {"distance": share * from.distance_to(to), "normal": Vector3.FORWARD}


func _initialize() -> void:
	var worst := 0.0
	var count := 0
	for json in [_read("version-1.json"), _read("older.json")]:
		for camera in json.cameras:
			var released := _answers(RELEASED, json, camera)
			var today := _answers(TODAY, json, camera)
			var gap := 0.0
			for index in range(released.size()):
				gap = max(gap, released[index].distance_to(today[index]))
			print("%s: %.7f" % [camera.name, gap])
			worst = max(worst, gap)
			count += released.size()
	print("> %d answers %s, the worst by %.7f" % [count, "match" if count > 0 and worst < 0.0001 else "differ", worst])
	quit()


func _read(file_name: String) -> Dictionary:
	var file := File.new()
	return parse_json(file.get_as_text()) if file.open("res://" + file_name, File.READ) == OK else {}


# Returns every answer as a Vector3.
func _answers(folder: String, json: Dictionary, camera: Dictionary) -> Array:
	var space = load(folder + "space.gd").new(json.space)
	var track = null
	for data in json.rails:
		if data.name == camera.body.rail and camera.body.type in ["rail", "dolly"]:
			track = load(folder + "track.gd").new(data)
	var rig = load(folder + "rig.gd").new(camera, track, space)
	var body = load(folder + "body.gd").new(camera, track, space)
	var dolly = null if track == null else load(folder + "dolly.gd").new(track, 1.5, 20.0, Vector3.ZERO)
	var obstacles = load(folder + "obstacles.gd").new(Wall.new(), space)
	var answers := [body.position, body.forward]
	for index in range(40):
		var time := index * 0.05
		var seconds := min(time, 0.05)
		var feet := Vector3(3.0 * time, 0.2 * time, -sin(time))
		var people := [feet] if index < 20 else [feet, feet + Vector3.RIGHT]
		var frame = rig.step(people, Vector3(0.6, 0.0, -0.8), seconds, 1.5, obstacles)
		answers += [frame.position, frame.rotation.x, frame.rotation.z]
		answers.append(Vector3(frame.time, frame.fov_vertical, frame.fov_horizontal))
		body.advance(feet, 30.0 * time, time, seconds)
		answers += [body.position, body.forward, body.up, Vector3(body.yaw, body.key_time, 0.0)]
		if dolly != null:
			dolly.advance(feet, seconds)
			answers.append(Vector3.RIGHT * dolly.metres())
	return answers
