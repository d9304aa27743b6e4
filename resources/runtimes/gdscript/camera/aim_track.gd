## Plays an aim track, which hands a camera's look from one target to the next.

const Aim = preload("aim.gd")
const Frame = preload("../frame.gd")
const Framer = preload("framer.gd")
const LevelTurn = preload("../base/level_turn.gd")
const Maths = preload("../base/maths.gd")
const Pose = preload("pose.gd")
const RigInput = preload("rig_input.gd")
const Setup = preload("setup.gd")

const NEAREST_FOCUS: float = 0.01


## What is kept from frame to frame about the turn to one target.
class Memory:
	var number: int = -1
	var has_aimed: bool
	var rotation: Basis
	var to_target: Vector3
	var turn: LevelTurn = LevelTurn.new()


var _framer: Framer
var _along_path: Basis
var _up: Vector3
var _memories: Array[Memory] = [Memory.new(), Memory.new(), Memory.new()]  # Enough for two turns that overlap.


func _init(framer: Framer) -> void:
	_framer = framer


## Turns a frame towards each target whose time has come, and moves its focus.
func step(input: RigInput, along_path: Basis, up: Vector3, frame: Frame) -> void:
	_along_path = along_path
	_up = up
	if not input.started:
		for memory: Memory in _memories:
			memory.number = -1
	var targets: Array[Setup.Target] = input.setup.targets
	var count: int = 0
	var first: int = 0
	while count < targets.size() and targets[count].time <= input.time + Maths.SAME_INSTANT:
		if not targets[count].focus_only and _weight_of(targets[count], input.time) == 1.0:
			first = count
		count += 1
	var turns: int = 0
	for index: int in count:
		var target: Setup.Target = targets[index]
		turns += int(not target.focus_only)
		if index < first:
			continue
		if target.focus_only:
			# A lens is sharp on a plane, so what counts for a target off its axis is the depth.
			var depth: float = maxf((frame.position - _point_of(index, input)).dot(frame.rotation.z), NEAREST_FOCUS)
			frame.focus_distance = lerpf(frame.focus_distance, depth, _weight_of(target, input.time))
		else:
			_turn(index, _memory_of(turns), input, frame)


func _turn(index: int, memory: Memory, input: RigInput, frame: Frame) -> void:
	var target: Setup.Target = input.setup.targets[index]
	var eye: Vector3 = frame.position
	var rotation: Basis = _along_path
	var distance: float = frame.focus_distance
	var point: Vector3 = eye - rotation.z * distance
	if not target.is_path:
		point = _point_of(index, input)
		distance = eye.distance_to(point)
		rotation = _aim(memory, Maths.unit(point - eye, -_along_path.z), input.seconds)
	var weight: float = _weight_of(target, input.time)
	if weight < 1.0:
		var before: Vector3 = frame.target if frame.has_target else eye - frame.rotation.z * frame.focus_distance
		point = before.lerp(point, weight)
		rotation = memory.turn.between(frame.rotation, rotation, weight)
		distance = lerpf(frame.focus_distance, distance, weight)
	frame.has_target = weight < 1.0 or not target.is_path
	frame.target = point
	frame.rotation = rotation
	frame.focus_distance = distance


func _aim(memory: Memory, to_target: Vector3, seconds: float) -> Basis:
	if memory.has_aimed:
		var forward: Vector3 = _framer.advance(-memory.rotation.z, memory.to_target, to_target, seconds)
		memory.rotation = Aim.keep_looking(memory.rotation, forward, _up, seconds)
	else:
		memory.rotation = Aim.look_along(_framer.on_place(to_target), _up)
	memory.has_aimed = true
	memory.to_target = to_target
	return memory.rotation


func _memory_of(turn: int) -> Memory:
	var memory: Memory = _memories[turn % _memories.size()]
	if memory.number != turn:
		memory.number = turn
		memory.has_aimed = false
		memory.turn.restart()
	return memory


static func _weight_of(target: Setup.Target, time: float) -> float:
	return smoothstep(0.0, 1.0, (time - target.time) / target.blend) if target.blend > 0.0 else 1.0


static func _point_of(index: int, input: RigInput) -> Vector3:
	if input.setup.targets[index].is_own_subject:
		return input.aim_point
	var pose: Pose = input.targets[index]
	return input.setup.targets[index].point if pose == null else pose.position + pose.rise
