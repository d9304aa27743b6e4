extends SceneTree
# What the test scripts share. The lines that start with "> " are the report.

const Export = preload("railwright/export.gd")
const Maths = preload("railwright/maths.gd")
const RailCamera = preload("railwright/camera_godot3.gd")

var _failures := 0


func read(file_name: String):
	var file := File.new()
	expect(file.open("res://" + file_name, File.READ) == OK, "reads " + file_name)
	return parse_json(file.get_as_text())


func basis_of(q: Dictionary) -> Basis:
	return Basis(Quat(q.x, q.y, q.z, q.w))


func expect(holds: bool, promise: String) -> void:
	if not holds:
		_failures += 1
		print("FAILED: " + promise)


func report(line: String) -> void:
	print("> godot: " + line)


func finish() -> void:
	if _failures == 0:
		print("PASSED")
	quit(int(_failures > 0))


func add_camera(parent: Node) -> RailCamera:
	var camera := RailCamera.new()
	camera.export_file = "res://export-godot.json"
	parent.add_child(camera)
	expect(camera.problems.size() == 0, "the camera node verifies its export")
	return camera
