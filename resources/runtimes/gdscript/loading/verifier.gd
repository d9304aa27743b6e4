## Replays an export's probes, which are a few sample inputs with the editor's own answers.

const Catalogue = preload("catalogue.gd")
const Frame = preload("../frame.gd")
const Json = preload("../base/json.gd")
const LiveCamera = preload("../live_camera.gd")
const Maths = preload("../base/maths.gd")
const Setup = preload("../camera/setup.gd")
const Take = preload("../take.gd")

## A message for each probe that does not match, and for each camera that cannot be played.
var problems: Array[String] = []

var _catalogue: Catalogue


func _init(catalogue: Catalogue) -> void:
	_catalogue = catalogue
	for data: Dictionary in catalogue.list("rail"):
		_check_rail(data)
	for data: Dictionary in catalogue.list("take"):
		_check_take(data)
	for data: Dictionary in catalogue.list("camera"):
		_check_camera(data)


func _check_rail(data: Dictionary) -> void:
	var name: String = data.name
	for probe: Dictionary in data.probes:
		_check_position('Rail "%s"' % name, probe, _catalogue.rail(name).position_at_time(Json.number(probe, "time")))


func _check_take(data: Dictionary) -> void:
	var name: String = data.name
	var take: Take = Take.new()  # The catalogue's own take comes with its cast, which is slow to make.
	take.replace(data)
	for probe: Dictionary in data.probes:
		_check_frame('Take "%s"' % name, probe, take.frame_at(Json.number(probe, "time")))


func _check_camera(data: Dictionary) -> void:
	var name: String = data.name
	var setup: Setup = _catalogue.read_setup(data)
	if setup.error != "":
		problems.append(setup.error)
		return
	var live: LiveCamera = LiveCamera.new(_catalogue, name, setup)
	for probe: Dictionary in data.probes:
		if probe.get("guard", false):
			continue  # Older exports have such probes, which are wrong on purpose.
		var feet: Vector3 = Json.vector(probe.subjectPosition)
		var frame: Frame = live.step(feet, Json.vector(probe.subjectForward), Json.number(probe, "seconds"))
		_check_frame('Camera "%s"' % name, probe, frame)


func _check_position(what: String, probe: Dictionary, position: Vector3) -> void:
	var expected: Vector3 = Json.vector(probe.position)
	var gap: float = position.distance_to(expected)
	if not (gap <= 0.001 * _catalogue.space.unit + 0.000001 * expected.length()):
		problems.append("%s is %.1f mm out at %.3f s." % [what, 1000.0 * gap / _catalogue.space.unit, probe.time])


func _check_frame(what: String, probe: Dictionary, frame: Frame) -> void:
	_check_position(what, probe, frame.position)
	var angle: float = Maths.angle_apart(frame.rotation, Basis(Json.quaternion(probe.rotation)))
	if not (angle <= 0.05):
		problems.append("%s is %.2f degrees out at %.3f s." % [what, angle, probe.time])
