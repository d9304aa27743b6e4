extends "call_suite.gd"
# What a gameplay camera does beyond the conformance runs, against closed forms.

const TickSmoother = preload("../addons/railwright/tick_smoother.gd")

const LEFT := Vector3.DOWN
const AIM := UP * 150.0
const ORBIT := {"body.type": "orbit", "body.pitch": 0.0, "lens.fov": 60.0}


# A level roof, with nothing else.
class Roof:
	var height := 0.0

	func sweep(from: Vector3, to: Vector3, radius: float):
		var side := signf(from.z - height)
		var gap := absf(from.z - height) - radius
		var closing := (from.z - to.z) * side
		if closing <= 0.0 or closing < gap:
			return null
		return {"distance": maxf(gap, 0.0) / closing * from.distance_to(to), "normal": Vector3.BACK * side}


func run() -> void:
	_test_bindings()
	_test_view_and_lock()
	_test_crosshair()
	_test_options()
	_test_respawn()
	_test_shift_and_carry()
	_test_pause()
	_test_numbers_that_are_not_finite()
	_test_first_step_that_is_not_finite()
	_test_last_event()
	_test_blocked_blend()
	_test_lift()
	_test_fading_of_takes()
	_test_tick_smoother()


func _runners(shots: Export) -> Array:
	return [shots.camera("Plain"), shots.director("Level")]


func _ball(centre: Vector3, radius: float) -> Balls:
	return Balls.new([{"centre": {"x": centre.x, "y": centre.y, "z": centre.z}, "radius": radius}])


# The curve is in metres, and runs straight from 5 at an input of 0 to 2 at 1.
func _bound(setting := "body.distance") -> Export:
	_export(ORBIT)
	var curve := [{"time": 0.0, "value": 5.0, "slope": -3.0}, {"time": 1.0, "value": 2.0, "slope": -3.0}]
	named(_json.cameras, "Plain").bindings = [{"setting": setting, "input": "zoom", "curve": curve, "damping": 0.5}]
	return Export.new(_json)


func _test_bindings() -> void:
	for runner in _runners(_bound()):
		expect(runner.set_parameter("zoom", 0.5) and not runner.set_parameter("?", 1.0), "bound parameters are known")
		expect(absf(_step(runner).position.x + 350.0) < 0.01, "a binding starts on its curve")
		runner.set_parameter("zoom", 9.0)
		runner.step(Vector3.ZERO, FORWARD, 0.0)
		var behind: float = -runner.step(Vector3.ZERO, FORWARD, 0.5).position.x
		expect(absf(behind - 200.0 - 150.0 / exp(1.0)) < 0.01, "a binding makes up 63%% in its damping: %f" % behind)
	var camera := _bound().camera("Plain")
	_step(camera)
	camera.set_setting("body.distance", 100.0)
	expect(absf(_step(camera).position.x + 500.0) < 0.01, "a binding overrides a number that has been set")
	expect(_bound("body.wings").camera("Plain") == null and reported("body.wings"), "an unknown setting is refused")


func _test_view_and_lock() -> void:
	var camera := _export(ORBIT).camera("Plain")
	camera.set_view(450.0, 0.0)
	camera.look(0.0, -30.0)
	var expected := AIM + 500.0 * (UP * 0.5 - LEFT * sqrt(0.75))
	var facing: float = camera.view.yaw
	expect(facing == 90.0, "a view can be read as soon as it is set")
	camera.set_view(-90.0, 0.0)
	var ahead := (AIM - _step(camera).position as Vector3).normalized()
	expect(ahead.distance_to(FORWARD) < 0.0001, "a yaw of -90 looks along the project's +X, and replaces the look")
	camera.look(90.0, -30.0)
	expect(_step(camera).position.distance_to(expected) < 0.01, "the look turns from the view that was set")
	camera.set_view(-90.0, 0.0)
	camera.place_subject("Foe", AIM + LEFT * 900.0)
	camera.lock_on("Foe")
	camera.step(Vector3.ZERO, FORWARD, 0.15)
	expect(absf(camera.view.yaw + 90.0 / exp(1.0)) < 0.001, "a lock makes up 63% of its turn in 0.15 s")
	camera.lock_on(null)
	_step(camera)
	expect(absf(camera.view.yaw + 90.0 / exp(1.0)) < 0.001, "letting go leaves the view where it is")
	camera.place_aim(UP * 60.0)
	expect(camera.step(Vector3.ZERO, FORWARD, 9.0).target.distance_to(UP * 60.0) < 0.01, "a camera aims at a bone")


func _test_crosshair() -> void:
	var camera := _export(ORBIT).camera("Plain")
	camera.world = _ball(AIM + FORWARD * 700.0, 100.0)
	_step(camera)
	var found := camera.crosshair(2000.0)
	expect(found.hit and found.position.distance_to(AIM + FORWARD * 600.0) < 0.01, "the crosshair finds a surface")
	camera.world = _ball(AIM - FORWARD * 200.0, 50.0)
	found = camera.crosshair(2000.0)
	expect(not found.hit and found.position.distance_to(AIM + FORWARD * 1500.0) < 0.01, "it starts at the player")


func _test_options() -> void:
	var frames := []
	for scale in [0.0, 1.0, 2.0]:
		var camera := _export(ORBIT).camera("Plain")
		camera.shake_scale = scale
		camera.fov_offset = 15.0
		camera.shake(Vector3.ZERO, 0.0, 5000.0, 1.0, 10.0)
		frames.append(camera.step(Vector3.ZERO, FORWARD, 0.13))
	var moved: Vector3 = frames[1].position - frames[0].position
	expect(frames[0].position.distance_to(AIM - FORWARD * 500.0) < 0.001, "a scale of 0 has no shake")
	expect(moved.length() > 0.1 and frames[2].position.distance_to(frames[1].position + moved) < 0.001, "2 doubles it")
	expect(frames[0].fov_vertical == 75.0, "the offset is added to the FOV")


func _test_respawn() -> void:
	for runner in _runners(_export(ORBIT)):
		_step(runner)
		runner.look(40.0, 0.0)
		expect(not runner.step(FORWARD * 990.0, FORWARD, STEP).cut, "a move of under 10 m is no respawn")
		var frame = runner.step(FORWARD * -2000.0, FORWARD, STEP)
		expect(frame.cut and frame.position.distance_to(AIM - FORWARD * 2500.0) < 0.01, "a respawn cuts to behind")
		runner.step(FORWARD * -2000.0, FORWARD, STEP)
		runner.reset()
		frame = runner.step(FORWARD * -1900.0, FORWARD, STEP)
		expect(frame.cut and frame.position.distance_to(AIM - FORWARD * 2400.0) < 0.01, "so does a reset")


# A camera that is lagging is moved, and must stay where an unmoved twin is, as seen from its subject.
func _test_shift_and_carry() -> void:
	var offset := Vector3(90000.0, 0.0, 500.0)
	var turn := Basis(UP, -PI / 2.0)
	for verb in ["shift", "carry"]:
		for type in ["orbit", "spring"]:
			var shots := _export({"body.type": type, "lens.fov": 60.0})
			var cameras := [shots.camera("Plain"), shots.camera("Plain")]
			for camera in cameras:
				camera.step(-FORWARD * 100.0, FORWARD, STEP)
				_step(camera)
			cameras[1].call(verb, offset, 90.0)
			var frame = cameras[1].step(offset, LEFT, STEP)
			var miss: float = frame.position.distance_to(offset + turn * _step(cameras[0]).position)
			expect(miss < 0.05 and not frame.cut, "a %s does not show on the %s: %f cm" % [verb, type, miss])


func _test_pause() -> void:
	for runner in _runners(_export(ORBIT.merged({"collision.mode": "smooth", "collision.radius": 20.0}))):
		runner.world = _ball(AIM - LEFT * 400.0, 100.0)
		_step(runner)
		runner.look(90.0, 0.0)
		var frame = runner.step(Vector3.ZERO, FORWARD, 0.0)
		expect(frame.position.distance_to(AIM - LEFT * 279.9) < 0.01, "an orbit turns and collides in a pause")
		runner.look(-90.0, 0.0)
		expect(runner.step(Vector3.ZERO, FORWARD, 0.0).position.x < -499.9, "and goes back out")


func _test_numbers_that_are_not_finite() -> void:
	for bad in [NAN, INF]:
		var nowhere := Vector3(0.0, bad, 0.0)
		var calls := {
			"look": [bad, 0.0], "set_view": [0.0, bad], "look_along": [nowhere], "set_parameter": ["zoom", bad],
			"lock_on_point": [nowhere], "shake": [Vector3.ZERO, bad, 900.0, 1.0], "shift": [nowhere],
			"carry": [Vector3.ZERO, bad], "crosshair": [bad], "step": [nowhere, nowhere, bad],
		}
		var twins := _runners(_bound())
		for runner in _runners(_bound()):
			var twin = twins.pop_front()
			_step(twin)
			_step(runner)
			for index in 4:
				for verb in calls:
					runner.callv(verb, calls[verb])
				for property in ["aspect", "shake_scale", "fov_offset"]:
					runner.set(property, bad)
				runner.up = nowhere
				runner.callv("place_aim", ["Hero", nowhere] if "live" in runner else [nowhere])
				runner.step(nowhere, FORWARD, STEP / 4.0)
				var frame = runner.step(FORWARD * 20.0 * index, FORWARD, 0.75 * STEP)
				var clean = twin.step(FORWARD * 20.0 * index, FORWARD, STEP)
				var is_same_lens: bool = frame.fov_horizontal == clean.fov_horizontal
				expect(frame.position.distance_to(clean.position) < 0.001 and is_same_lens, "%f leaves no mark" % bad)


# The player is too near to the default pose for a leap, and faces another way.
func _test_first_step_that_is_not_finite() -> void:
	var feet := LEFT * 300.0
	var nowhere := Vector3(0.0, NAN, 0.0)
	for changes in [{"body.type": "spring"}, ORBIT]:
		var expected := feet - LEFT * 500.0 + (AIM if changes == ORBIT else UP * 200.0)
		for first in [[nowhere, LEFT], [feet, nowhere], [nowhere, nowhere]]:
			var shots := _export(changes)
			for runner in [shots.camera("Plain"), shots.director("Level")]:
				runner.step(first[0], first[1], STEP)
				var frame = runner.step(feet, LEFT, STEP)
				expect(frame.cut and frame.position.distance_to(expected) < 0.01, "%s leaves no mark" % [first])
				runner.step(first[0], first[1], STEP)
				expect(not runner.step(feet, LEFT, STEP).cut, "only the first whole pose is a teleport")


func _test_last_event() -> void:
	_export()
	var take: Dictionary = _json.takes[0]
	take.events = [{"name": "Middle", "time": 1.0}, {"name": "Last", "time": take.duration}]
	for case in [[30.0, -1], [60.0, -1], [60.0, 5]]:
		var director := Export.new(_json).director("Level")
		var heard := []
		director.play("Scene")
		for index in 300:
			if index == case[1]:
				expect(director.skip() and not director.skip(), "only a take that is playing can be skipped")
			director.step(Vector3.ZERO, FORWARD, 1.0 / case[0])
			heard += names_of(director.events)
		expect(heard == ["Middle", "Last"], "each event is passed once at %s: %s" % [case, heard])


func _test_blocked_blend() -> void:
	_export()
	var upstairs := named(_json.cameras, "Plain").duplicate(true)
	upstairs.name = "Upstairs"
	upstairs.body.height = 900.0
	_json.cameras.append(upstairs)
	for height in [500.0, 5000.0]:
		var director := Export.new(_json).director("Level")
		director.world = Roof.new()
		director.world.height = height
		_step(director)
		director.push("Upstairs", 1.0)
		_step(director)
		var frame = _step(director)
		var has_cut: bool = frame.cut and absf(frame.position.z - 900.0) < 0.01
		expect(has_cut if height < 900.0 else frame.position.z < 210.0, "only a blend with no way round is a cut")


# The camera wants to be above the lift's roof, so it rests against it, and the roof falls by over a radius in a frame.
func _test_lift() -> void:
	var changes := {"body.height": 400.0, "body.type": "spring", "collision.mode": "slide", "collision.radius": 15.0}
	var camera := _export(changes).camera("Plain")
	camera.world = Roof.new()
	var least := INF
	for index in 60:
		var feet := UP * -20.0 * index
		camera.world.height = feet.z + 250.0
		least = minf(least, camera.world.height - camera.step(feet, FORWARD, STEP).position.z)
	expect(least > 14.9, "a camera stays under the roof of a falling lift: %f cm" % least)


func _test_fading_of_takes() -> void:
	for kind in ["export", "compact"]:
		var json: Dictionary = read(kind + "-unreal.json")
		var take := named(json.takes, "Round")
		if kind == "compact":
			take.faded = [{"object": "Pillar", "first": 2, "scale": 10.0, "values": "K"}]
		else:
			take.frames[2].faded = [{"object": "Pillar", "opacity": 0.5}]
		var director := Export.new(json).director("Level")
		director.play("Round", 0.0)
		for index in 4:
			var frame := director.step(Vector3.ZERO, FORWARD, (0.5 if index == 0 else 1.0) / json.fps)
			var expected := [{"object": "Pillar", "opacity": 0.5}] if index == 2 else []
			expect(frame.faded == expected and is_equal_approx(frame.fade_distance, 100.0), "a take fades: " + kind)
		director.skip()
		for index in 4:
			expect(_step(director).fade_distance == 0.0, "nothing is left faded after a take")


# The ticks are 60 a second and the frames 144, and the subject runs at 6 m/s.
func _test_tick_smoother() -> void:
	var smoother := TickSmoother.new()
	var ticks := 0
	for frame in 100:
		while ticks * 144 <= frame * 60:
			smoother.tick(FORWARD * 0.1 * ticks, FORWARD, STEP)
			smoother.tick(Vector3.INF, FORWARD, STEP)
			ticks += 1
		smoother.advance(1.0 / 144.0)
		var expected := 6.0 * (frame / 144.0 - STEP)
		expect(frame < 15 or absf(smoother.position.x - expected) < 0.0001, "a smoother is one tick behind")
	var shifted := smoother.position + UP * 20.0 + FORWARD * 0.1
	smoother.shift(UP * 20.0)
	smoother.tick(UP * 20.0 + FORWARD * 0.1 * ticks, FORWARD, STEP)
	smoother.advance(STEP)
	expect(smoother.position.distance_to(shifted) < 0.0001, "a smoother goes on through a shift")
	smoother.tick(UP * 50.0, FORWARD, STEP)
	smoother.advance(0.001)
	expect(smoother.position == UP * 50.0, "a respawn is not smoothed")
