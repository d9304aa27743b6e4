# Plays an aim track, which hands a camera's look from one target to the next.

const Aim = preload("aim.gd")
const BodyInput = preload("body_input.gd")
const Framer = preload("framer.gd")
const LevelTurn = preload("level_turn.gd")
const Look = preload("look.gd")
const Maths = preload("maths.gd")

const NEAREST_FOCUS = 0.01

# The camera sets these before each step.
var eye := Vector3.ZERO
var up := Vector3.UP
var along_path := Basis()
var framer: Framer

var _memories := [{}, {}, {}]  # For the latest three targets, which is enough for two turns that overlap.


# Returns `look`, turned towards each target whose time has come.
func step(look: Look, input: BodyInput) -> Look:
	var targets: Array = input.setup.aim.targets
	var weights := []
	var first := 0
	for target in targets:
		if target.time <= input.time + Maths.SAME_INSTANT:
			weights.append(Maths.eased((input.time - target.time) / target.blend) if target.blend > 0.0 else 1.0)
			if weights[-1] == 1.0 and not target.get("focusOnly", false):
				first = weights.size() - 1
	var turns := 0
	for index in range(weights.size()):
		var focus_only: bool = targets[index].get("focusOnly", false)
		turns += 0 if focus_only else 1
		if index < first:
			continue
		if focus_only:
			# A lens is sharp on a plane, so what counts for a target off its axis is the depth.
			var depth := (eye - _point_of(targets[index], input)).dot(look.rotation.z)
			look.distance = Maths.between(look.distance, Maths.greater(depth, NEAREST_FOCUS), weights[index])
			continue
		if _memories[turns % 3].get("index", -1) != turns:
			_memories[turns % 3] = {"index": turns, "turn": LevelTurn.new()}
		var next := _look_at(targets[index], _memories[turns % 3], look.distance, input)
		if weights[index] < 1.0:
			next.target = Maths.mix(look.point_from(eye), next.point_from(eye), weights[index])
			next.rotation = _memories[turns % 3].turn.between(look.rotation, next.rotation, weights[index])
			next.distance = Maths.between(look.distance, next.distance, weights[index])
		look = next
	return look


func _point_of(target: Dictionary, input: BodyInput) -> Vector3:
	return input.aim_point() if target.type == "ownSubject" else input.placed.get(target.subject, target.target)


func _look_at(target: Dictionary, memory: Dictionary, distance_before: float, input: BodyInput) -> Look:
	var look := Look.new()
	if target.type == "path":
		look.rotation = along_path
		look.distance = distance_before
		return look
	look.target = _point_of(target, input)
	look.distance = eye.distance_to(look.target)
	var to_target := Maths.unit(look.target - eye, -along_path.z)
	if memory.has("rotation"):
		var forward := framer.advance(-memory.rotation.z, memory.to_target, to_target, input.seconds)
		look.rotation = Aim.keep_looking(memory.rotation, forward, up, input.seconds)
	else:
		look.rotation = Aim.look_along(framer.on_place(to_target), up)
	memory["rotation"] = look.rotation
	memory["to_target"] = to_target
	return look
