extends "source.gd"
## A live camera, as something that a director can show.

const Cast = preload("../camera/cast.gd")
const Options = preload("../camera/options.gd")
const Pose = preload("../camera/pose.gd")
const Rig = preload("../camera/rig.gd")
const Setup = preload("../camera/setup.gd")

var setup: Setup
var rig: Rig

var _subject: Pose
var _followed: Array[Pose] = []  # Those whose teleporting restarts the camera.
var _has_clock: bool  # Whether the camera does anything by the clock.
var _converses: bool
var _stepped_in: int = -1
var _shown: bool
var _was_left_behind: bool  # Whether the subject has been carried far off without the camera.


func _init(camera_name: String, options: Options) -> void:
	name = camera_name
	rig = Rig.new(options)


## Takes new settings, and carries on from the present state.
func retune(next: Setup, cast: Cast) -> void:
	setup = next
	_subject = Pose.new() if setup.subject == "" else cast.find(setup.subject)
	rig.retune(setup, _subject, cast)
	_shown = _shown and orbit == rig.orbit
	orbit = rig.orbit
	_converses = setup.converses
	_has_clock = setup.rides_by_time or setup.has_keys or not setup.targets.is_empty()
	rig.group.clear()
	if setup.aim_type == Setup.AimType.SUBJECT:
		for member: String in setup.group:
			rig.group.append(cast.find_or_add(member, setup.subject_height, setup.aim_height))
	rig.group_size = rig.group.size()
	_followed = rig.group.duplicate()
	if setup.depends_on_subject:
		_followed.append(_subject)


## Says that a subject has been carried somewhere, by a move of `metres`. A camera that follows it goes along unseen.
## Any other that depends on it cuts, if the move is long.
func carry(carried: Pose, by: Transform3D, yaw: float, metres: float) -> void:
	if carried == _subject and setup.follows:
		rig.carry(by, yaw)
	elif carried == _subject and setup.depends_on_subject and metres > Pose.LEAST_METRES:
		_was_left_behind = true


func advance(state: DirectorState, shown: bool) -> void:
	var number: int = state.frame
	if _stepped_in == number:
		return
	var seconds: float = state.seconds
	var has_jumped: bool = false
	if not (shown and _shown and _stepped_in + 1 == number) or state.is_eventful:
		has_jumped = _cue(state, shown)
		if not rig.started:
			seconds = 0.0
	_stepped_in = number
	if _converses:
		rig.conversation.talk = state.read_talk.call()
	may_fade = rig.step(_subject.position, _subject.forward, state.look_yaw, state.look_pitch, state.time - start,
			seconds, state.obstacles, frame)
	if has_jumped:
		frame.cut = true


# Readies the rig for a step in which it does not simply stay on screen. Returns whether a teleport has restarted it.
func _cue(state: DirectorState, shown: bool) -> bool:
	var carries_on: bool = _stepped_in + 1 == state.frame and not state.resets
	var was_shown: bool = _shown and carries_on
	_shown = shown
	# A camera that does something by the clock starts again each time that it is put on screen.
	if _has_clock and not was_shown:
		start = state.time
	var has_jumped: bool = _was_left_behind
	_was_left_behind = false
	for pose: Pose in _followed:
		has_jumped = has_jumped or pose.teleported_in == state.frame
	if has_jumped or not carries_on:
		rig.restart()
	if orbit != null:
		rig.waiting = not shown
		rig.holds_view = state.holds_view
		rig.is_cued = true
		if state.has_view and (state.view_was_set or not (was_shown and shown and rig.started)):
			rig.give_view(state.view_yaw, state.view_pitch, state.view_tilt)
		if state.is_locked:
			rig.give_lock(state.lock)
	return has_jumped and carries_on
