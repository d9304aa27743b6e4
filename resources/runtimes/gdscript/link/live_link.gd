extends RefCounted
## The game's side of the live link, for Godot 4. It keeps an export up to date with the editor while the game runs, and
## connects again whenever the editor returns. The add-on leaves this folder out of an exported game.

const Export = preload("../export.gd")
const Frame = preload("../frame.gd")
const Take = preload("../take.gd")

const RETRY_MILLISECONDS := 500
const LEAST_SECONDS_BETWEEN_POSES := 0.004
const MOST_BYTES := 64 << 20

## While the editor is scrubbing, the name of its take and its frame. Otherwise "" and null.
var shown_take := ""
var shown: Frame

var _shots: Export
var _socket: WebSocketPeer
var _retry_at := 0
var _complaint := ""
var _time := 0.0
var _sent_at := -INF
var _look := {"yaw": 0.0, "pitch": 0.0}


func _init(shots: Export) -> void:
	_shots = shots


## Adds to the look input that the editor is told of.
func look(yaw: float, pitch: float) -> void:
	_look.yaw += yaw
	_look.pitch += pitch


## Takes the editor's edits, and tells it about a frame that lasted `seconds`. `names` may have the "subject" that the
## player is and the "take" that is playing. Returns the frame to show, which is the editor's while it is scrubbing.
func step(frame: Frame, feet: Vector3, forward: Vector3, seconds: float, names := {}) -> Frame:
	_time += seconds
	var is_open := _poll()
	if shown != null:
		frame = shown
	if is_open and _time - _sent_at >= LEAST_SECONDS_BETWEEN_POSES:
		_sent_at = _time
		var turn := frame.rotation.get_rotation_quaternion()
		var camera := {
			"position": _xyz(frame.position),
			"rotation": {"x": turn.x, "y": turn.y, "z": turn.z, "w": turn.w},
			"fovVertical": frame.fov_vertical,
			"fovHorizontal": frame.fov_horizontal,
		}
		var pose := {"type": "pose", "time": _time, "position": _xyz(feet), "forward": _xyz(forward), "look": _look}
		pose.merge({"subject": names.get("subject", ""), "take": names.get("take", ""), "camera": camera})
		_socket.send_text(JSON.stringify(pose))
	return frame


## Reads what has arrived, and returns whether the connection is open.
func _poll() -> bool:
	if _socket == null:
		_connect()
		return false
	_socket.poll()
	while _socket.get_available_packet_count() > 0:
		_apply(JSON.parse_string(_socket.get_packet().get_string_from_utf8()))
	if _socket.get_ready_state() != WebSocketPeer.STATE_CLOSED:
		return _socket.get_ready_state() == WebSocketPeer.STATE_OPEN
	if _socket.get_close_reason() not in ["", _complaint]:
		_complaint = _socket.get_close_reason()
		print("Railwright closed the live link. ", _complaint)
	_apply({"type": "show", "name": ""})
	_socket = null
	return false


func _connect() -> void:
	if Time.get_ticks_msec() < _retry_at:
		return
	_retry_at = Time.get_ticks_msec() + RETRY_MILLISECONDS
	var address := _address()
	if address != "":
		_socket = WebSocketPeer.new()
		_socket.inbound_buffer_size = MOST_BYTES
		_socket.connect_to_url("%s?engine=%s&version=1" % [address, _shots.engine_name()])


## A game that cannot read the editor's file, such as one in a browser, is given the address as a project setting.
static func _address() -> String:
	var home := OS.get_environment("USERPROFILE" if OS.has_feature("windows") else "HOME")
	var file := OS.get_environment("RAILWRIGHT_LINK_FILE")
	if file == "":
		file = home + "/.railwright/link"
	var written := FileAccess.get_file_as_string(file).strip_edges() if FileAccess.file_exists(file) else ""
	return ProjectSettings.get_setting("railwright/link_address", written)


func _apply(message: Dictionary) -> void:
	match message.type:
		"export":
			_shots.update(message["export"])
		"take":
			_shots.update_take(message.take, message.fps)
		"show":
			shown_take = message.name
			shown = null if shown_take == "" else Take.frame_of(message.frame)


static func _xyz(v: Vector3) -> Dictionary:
	return {"x": v.x, "y": v.y, "z": v.z}
