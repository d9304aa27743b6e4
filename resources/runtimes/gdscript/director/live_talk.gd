## What a game has said about its conversation.

const Figure = preload("../shots/figure.gd")
const Maths = preload("../base/maths.gd")
const Pose = preload("../camera/pose.gd")
const ShotSizes = preload("../shots/shot_sizes.gd")
const Source = preload("source.gd")
const Talk = preload("../shots/talk.gd")

## The camera of the latest conversation, or null.
var camera: Source
## Whether that conversation has yet to end.
var is_going_on: bool

var _members: Array[Pose] = []
var _talk: Talk = Talk.new()
var _alone: Talk = Talk.new()


## Whether this very conversation is going on.
func is_among(source: Source, members: Array[Pose]) -> bool:
	return is_going_on and source == camera and members == _members


## `eye` is where the picture is taken from.
func begin(source: Source, members: Array[Pose], eye: Vector3) -> void:
	_talk.number += 1
	_talk.speaker = Talk.NOBODY
	_talk.shot = ShotSizes.Size.NONE
	_talk.eye_before = eye
	_members = members
	camera = source
	is_going_on = true


## A null `speaker` is nobody. Returns false if there is no conversation, or the speaker is not in it.
func speak(speaker: Pose, shot: ShotSizes.Size) -> bool:
	if not is_going_on or (speaker != null and not _members.has(speaker)):
		return false
	_talk.speaker = Talk.NOBODY if speaker == null else _members.find(speaker)
	_talk.shot = shot
	return true


## Returns the conversation as it is in the step that has a `number`. With none going on or being blended from, the
## player is alone in it.
func now(player: Pose, number: int, is_blended_from: bool) -> Talk:
	if not (is_going_on or is_blended_from):
		_alone.number = -_talk.number
		_alone.has_teleport = player.teleported_in == number
		_alone.party.size = 1
		_stand(_alone.party.figures[0], player)
		return _alone
	_talk.is_over = not is_going_on
	_talk.has_teleport = false
	_talk.party.size = _members.size()
	for index: int in _members.size():
		_stand(_talk.party.figures[index], _members[index])
		_talk.has_teleport = _talk.has_teleport or _members[index].teleported_in == number
	return _talk


static func _stand(figure: Figure, pose: Pose) -> void:
	figure.stand(pose.position, Maths.yaw_of(pose.forward, figure.yaw), pose.height, pose.eye_drop, pose.head_radius)
