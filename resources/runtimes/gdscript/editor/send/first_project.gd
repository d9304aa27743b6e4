@tool
## Makes the project that a scene's first send writes: the level, the player, an orbit like the game's own camera, and a
## director.

const Choices = preload("choices.gd")
const GlbWriter = preload("glb/glb_writer.gd")
const Piece = preload("level/piece.gd")
const Player = preload("../../nodes/player.gd")
const SceneReader = preload("level/scene_reader.gd")
const SentScene = preload("sent_scene.gd")

## The height of a player that has no shapes, and the share of a player's height at which cameras aim.
const USUAL_HEIGHT: float = 1.8
const AIM_SHARE: float = 0.85
## An orbit's distance and pitch, if the game has no camera that looks at the player from a likely distance.
const USUAL_ORBIT: Vector2 = Vector2(5.0, -15.0)
const LIKELY_DISTANCES: Vector2 = Vector2(1.0, 50.0)
## The limits of the pitch are wide, since the game's own rig may steer the orbit and has limits of its own.
const PITCHES: Vector2 = Vector2(-80.0, 60.0)
## A game's own camera is seldom as slack as an orbit's default.
const STIFFNESS: float = 100.0

## The player as a GLB file. It is empty if the player draws nothing.
var model: PackedByteArray
var text: String

var _choices: Choices
var _pose: Transform3D
var _height: float = USUAL_HEIGHT


func _init(choices: Choices, sent: SentScene) -> void:
	_choices = choices
	if choices.player != null:
		_measure_player()
		model = _model()
	var subject: Dictionary = {"name": choices.player_name(), "yaw": _tidy(rad_to_deg(_pose.basis.get_euler().y))}
	subject["position"] = [_tidy(_pose.origin.x), _tidy(_pose.origin.y), _tidy(_pose.origin.z)]
	subject.merge({"height": _tidy(_height), "aimHeight": _tidy(_height * AIM_SHARE)})
	if not model.is_empty():
		subject["model"] = {"path": sent.model_file()}
	var width: int = ProjectSettings.get_setting("display/window/size/viewport_width")
	var height: int = ProjectSettings.get_setting("display/window/size/viewport_height")
	var camera: Dictionary = {"name": "Orbit", "subject": subject["name"], "body": _orbit()}
	var project: Dictionary = {
		"format": "railwright-project",
		"version": 2,
		"aspect": _aspect_of(width, height),
		"export": {"engine": "godot", "path": sent.export_path().get_file(), "runtime": "gdscript"},
		"levels": [{"path": sent.level_file()}],
		"subjects": [subject],
		"cameras": [camera.merged({"collision": {"mode": "smooth"}, "lens": _lens()})],
		"directors": [{"name": "Gameplay", "subject": subject["name"], "camera": "Orbit"}],
	}
	text = JSON.stringify(project, "  ", false) + "\n"


func _measure_player() -> void:
	var pose: Transform3D = Player.pose_of(_choices.player, _choices.forward_axis)
	_pose = Transform3D(Basis(Vector3.UP, atan2(pose.basis.z.x, pose.basis.z.z)), pose.origin)
	var box: AABB = Player.box_of(_choices.player)
	if box.has_volume():
		_height = box.end.y + Player.drop_of(_choices.player)


# A subject's model has its origin at the feet, and faces +Z.
func _model() -> PackedByteArray:
	var reader: SceneReader = SceneReader.new()
	var player_root: Node = Player.root_of(_choices.player)
	for type: String in ["Light3D", "Camera3D"]:
		reader.skipped += player_root.find_children("*", type, true, false)
	var root: Piece = reader.read(player_root, _choices.world())
	var writer: GlbWriter = GlbWriter.new(_choices.scene.scene_file_path)
	return writer.write(root, _pose.rotated_local(Vector3.UP, PI)) if root.prune() else PackedByteArray()


func _orbit() -> Dictionary:
	var orbit: Vector2 = USUAL_ORBIT
	var camera: Camera3D = _choices.game_camera
	if camera != null and _choices.player != null:
		var distance: float = _distance_of(camera)
		if distance >= LIKELY_DISTANCES.x and distance <= LIKELY_DISTANCES.y:
			orbit = Vector2(distance, rad_to_deg(asin(-camera.global_basis.z.normalized().y)))
	var pitch: float = _tidy(clampf(orbit.y, PITCHES.x, PITCHES.y))
	var body: Dictionary = {"type": "orbit", "distance": _tidy(orbit.x), "stiffness": STIFFNESS, "pitch": pitch}
	return body.merged({"minPitch": PITCHES.x, "maxPitch": PITCHES.y})


# A rig is often saved away from the player, and joins it when the game starts, so its own arm is the better measure.
func _distance_of(camera: Camera3D) -> float:
	var pivot: Node3D = camera.get_parent() as Node3D
	if pivot is SpringArm3D:
		return (pivot as SpringArm3D).spring_length
	var is_rig: bool = pivot != null and pivot != _choices.scene
	if is_rig and (camera.global_position - pivot.global_position).angle_to(camera.global_basis.z) < deg_to_rad(15.0):
		return camera.global_position.distance_to(pivot.global_position)
	return camera.global_position.distance_to(_pose.origin + Vector3.UP * _height * AIM_SHARE)


func _lens() -> Dictionary:
	var camera: Camera3D = _choices.game_camera
	if camera == null or camera.projection != Camera3D.PROJECTION_PERSPECTIVE:
		return {}
	var axis: String = "vertical" if camera.keep_aspect == Camera3D.KEEP_HEIGHT else "horizontal"
	return {"fov": _tidy(camera.fov), "fovAxis": axis, "near": _tidy(camera.near), "far": _tidy(camera.far)}


static func _aspect_of(width: int, height: int) -> String:
	var divisor: int = width
	var rest: int = height
	while rest != 0:
		var next: int = divisor % rest
		divisor = rest
		rest = next
	return "%d:%d" % [float(width) / divisor, float(height) / divisor]


# Rounds to three places, so that the file does not show a float's last digits.
static func _tidy(value: float) -> float:
	return roundf(value * 1000.0) / 1000.0 + 0.0
