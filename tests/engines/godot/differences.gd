# Keeps the worst differences from the editor's answers, for each kind of sample.

const Json = preload("../addons/railwright/base/json.gd")
const Maths = preload("../addons/railwright/base/maths.gd")

var worst := {}  # For each kind: millimetres, degrees, and where each was.
var unit := 1.0


func note_frame(kind: String, where: String, frame, expected: Dictionary) -> void:
	var turned := Maths.angle_apart(frame.rotation, Basis(Json.quaternion(expected.rotation)))
	note(kind, where, frame.position, expected.position, maxf(turned, absf(frame.fov_vertical - expected.fovVertical)))


func note(kind: String, where: String, got: Vector3, expected: Dictionary, degrees: float) -> void:
	note_error(kind, where, Vector3(got.x - expected.x, got.y - expected.y, got.z - expected.z).length(), degrees)


func note_error(kind: String, where: String, distance: float, degrees: float) -> void:
	var found: Dictionary = worst.get_or_add(kind, {"mm": 0.0, "degrees": 0.0})
	for measure in [["mm", distance * 1000.0 / unit], ["degrees", degrees]]:
		if is_nan(measure[1]) or measure[1] > found[measure[0]]:
			found[measure[0]] = measure[1]
			found[measure[0] + " at"] = where


func summary() -> String:
	var parts := []
	for kind in worst:
		parts.append("%s %.4f mm %.5f deg" % [kind, worst[kind].mm, worst[kind].degrees])
	return "; ".join(parts)
