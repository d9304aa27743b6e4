extends "call_suite.gd"
# What a game can tell a running camera or director, against closed forms.


func run() -> void:
	_test_group_sizes()
	_test_height()
	_test_look_along()
	_test_orbit_settings()
	_test_foresight()
	_test_teleport()
	_test_settings()
	_test_update()
	_test_kept_frames()
	_test_own_cast()


# Hero and a giant share one spot. The view is through the middle of their two middles, and must hold the giant's ball.
func _fov_to_hold(height: float) -> float:
	var view := atan2((90.0 + height / 2.0) / 2.0 - 200.0, 500.0)
	var middle := Vector2(500.0, height / 2.0 - 200.0)
	var edge := middle.angle() - view + asin(height / 2.0 / middle.length())
	return rad_to_deg(2.0 * atan(1.1 * tan(edge)))


func _test_group_sizes() -> void:
	var shots := _export({"aim.group": [{"name": "Giant"}]})
	var alone := shots.camera("Plain").step(Vector3.ZERO, FORWARD, 0.0, [Vector3.ZERO])
	expect(absf(alone.fov_vertical - _fov_to_hold(400.0)) < 0.001, "a camera's group has its own sizes")
	var director := shots.director("Level")
	expect(absf(_step(director).fov_vertical - _fov_to_hold(400.0)) < 0.001, "so has a director's")
	director.place_subject("Giant", Vector3.ZERO, FORWARD, 600.0)
	director.place_subject("Giant", Vector3.ZERO, FORWARD)
	expect(absf(_step(director).fov_vertical - _fov_to_hold(600.0)) < 0.001, "a height stays")
	var crowd := [Vector3.ZERO]
	for _member in 40:
		crowd.append(Vector3.ZERO)
	crowd.append(Vector3(0.0, 900.0, 0.0))
	var wide := shots.camera("Plain").step(Vector3.ZERO, FORWARD, 0.0, crowd)
	expect(wide.fov_vertical > alone.fov_vertical + 5.0, "the last member of a large group counts")


func _test_height() -> void:
	var director := _export().director("Level")
	director.place_subject("Hero", Vector3.ZERO, FORWARD, 90.0)
	var frame := director.step(Vector3.ZERO, FORWARD, 0.0)
	expect(frame.target.distance_to(UP * 75.0) < 0.001, "half the height halves the aim height")
	director.place_subject("Hero", Vector3.ZERO, FORWARD, -1.0)
	expect(reported("above 0") and _step(director).target.distance_to(UP * 75.0) < 0.001, "a bad height is refused")
	var porch: Dictionary = read("export-unreal.json").directors[0].zones[0]
	var middle := (Json.vector(porch.corners[0]) + Json.vector(porch.corners[2])) / 2.0
	_json.directors[0].zones = [porch.merged({"height": 100.0, "margin": 0.0}, true)]
	director = Export.new(_json).director("Level")
	director.step(middle, FORWARD, STEP)
	expect(director.zone == "", "a standing player's aim point is above a low zone")
	director.place_subject("Hero", middle, FORWARD, 90.0)
	director.step(middle, FORWARD, STEP)
	expect(director.zone == porch.name, "a crouching player's is in it")


func _test_look_along() -> void:
	var shots := _export({"body.type": "orbit", "body.minPitch": -45.0, "body.recentre": 0.001})
	for runner in [shots.camera("Plain"), shots.director("Level")]:
		for view in [Vector3(0.0, 4.0, -3.0), Vector3(-1.0, 0.0, 0.0)]:
			runner.look(30.0, 0.0)
			runner.look_along(view)
			var expected: Vector3 = UP * 150.0 - view.normalized() * 500.0
			expect(_step(runner).position.distance_to(expected) < 0.01, "an orbit looks along %s" % view)
		runner.look_along(Vector3(1.0, 0.0, -9.0))
		var steepest := UP * 150.0 + (UP - FORWARD).normalized() * 500.0
		expect(_step(runner).position.distance_to(steepest) < 0.01, "an orbit keeps to its limits of pitch")
		runner.look(0.0, 45.0)
		expect(absf(_step(runner).position.z - 150.0) < 0.01, "a direction lasts for one step")


# The stages keep copies of their settings, which must follow each change.
func _test_orbit_settings() -> void:
	var camera := _export({"body.type": "orbit", "body.pitch": 0.0}).camera("Plain")
	_step(camera)
	camera.set_setting("body.distance", 300.0)
	camera.set_setting("lens.fov", 90.0)
	expect(_step(camera).position.distance_to(UP * 150.0 - FORWARD * 300.0) < 0.01, "an orbit takes a new distance")
	camera.aspect = sqrt(3.0)
	expect(absf(_step(camera).fov_horizontal - 120.0) < 0.001, "a lens takes a new angle and a new aspect")


# The subject runs at a ball. If it were predicted to run through, the ball would block the boom to come.
func _test_foresight() -> void:
	var changes := {"body.type": "orbit", "body.pitch": 0.0, "body.stiffness": 1e6, "collision.mode": "smooth"}
	var camera := _export(changes).camera("Plain")
	camera.world = Balls.new([{"centre": {"x": 700.0, "y": 0.0, "z": 150.0}, "radius": 50.0}])
	for index in 50:
		var feet := FORWARD * 10.0 * index
		var behind: float = feet.x - camera.step(feet, FORWARD, STEP).position.x
		expect(absf(behind - 500.0) < 2.0, "a smooth camera ignores what lies ahead: %f cm behind" % behind)


func _test_teleport() -> void:
	var director := _export({"body.type": "spring"}).director("Level")
	var far := Vector3(20000.0, 0.0, 0.0)
	_step(director)
	expect(director.teleport_subject("Giant") and not director.teleport_subject("?"), "only known subjects teleport")
	expect(not _step(director).cut, "someone else's teleport is no cut")
	director.teleport_subject("Hero")
	var frame := director.step(far, FORWARD, STEP)
	expect(frame.cut and frame.position.distance_to(far + Vector3(-500.0, 0.0, 200.0)) < 0.01, "a teleport is a cut")
	expect(not director.step(far, FORWARD, STEP).cut, "it is one cut")


func _test_settings() -> void:
	var shots := _export()
	var camera := shots.camera("Plain")
	var director := shots.director("Level")
	expect(camera.set_setting("body.distance", 300.0) and camera.set_setting("lens.fov", 500.0), "numbers can be set")
	var frame = _step(camera)
	expect(absf(frame.position.x + 300.0) < 0.001 and frame.fov_vertical == 179.0, "they are converted and clamped")
	expect(absf(_step(director).position.x + 500.0) < 0.001, "other cameras keep theirs")
	expect(director.set_setting("Plain", "body.distance", 800.0), "a director's camera can be set")
	expect(absf(_step(director).position.x + 800.0) < 0.001, "it is set by the next step")
	for wrong in [["body.type", 1.0], ["lens.fov", NAN], ["lens.fov", INF]]:
		expect(not director.set_setting("Plain", wrong[0], wrong[1]), "%s is refused" % [wrong])
	expect(not director.set_setting("?", "lens.fov", 40.0), "an unknown camera is refused")
	shots.update(_json)
	expect(absf(_step(director).position.x + 500.0) < 0.001, "an update replaces what was set")

	# When its goal jumps, a critically damped spring of stiffness r^2 covers 1 - (1 + rt) exp(-rt) of the way in t.
	camera = _export({"body.type": "spring", "body.stiffness": 16.0}).camera("Plain")
	_step(camera)
	camera.set_setting("body.height", 300.0)
	camera.step(Vector3.ZERO, FORWARD, 0.0)
	var risen := camera.step(Vector3.ZERO, FORWARD, 0.5).position.z - 200.0
	expect(absf(risen - 100.0 * (1.0 - 3.0 * exp(-2.0))) < 0.001, "setting a number does not restart the camera")


func _test_update() -> void:
	var shots := _export()
	var camera := shots.camera("Plain")
	var director := shots.director("Level")
	_step(camera)
	named(_json.cameras, "Plain").body.merge({"type": "spring", "distance": 900.0}, true)
	shots.update(_json)
	expect(absf(camera.step(Vector3.ZERO, FORWARD, 0.0).position.x + 500.0) < 0.001, "a new body carries on")
	_json.merge({"cameras": [], "directors": []}, true)
	shots.update(_json)
	expect(absf(_step(director).position.x + 900.0) < 0.001, "what an update lacks is kept")


func _test_kept_frames() -> void:
	var shots := _export()
	for runner in [shots.camera("Plain"), shots.director("Level")]:
		var first = runner.step(Vector3.ZERO, FORWARD, 1.0)
		var kept = first.copy()
		expect(runner.step(Vector3.ONE, FORWARD, 1.0).time == 2.0 and first.time == 1.0, "a frame outlasts a step")
		runner.step(Vector3.ONE, FORWARD, 1.0)
		expect(kept.time == 1.0, "a copy outlasts them all")


func _test_own_cast() -> void:
	var shots := _export()
	var data: Dictionary = _json.takes[0]
	data.erase("ownsCast")
	shots.update(_json)
	var take := shots.take("Scene")
	expect(names_of(take.cast) == names_of(_json.subjects), "a take with no cast of its own has the export's")
	var giant := named(_json.subjects, "Giant").merged({"rail": "", "position": {"x": 1, "y": 2, "z": 3}}, true)
	shots.update_take(data.merged({"ownsCast": true, "cast": [giant]}, true), _json.fps)
	expect(take.cast.size() == 1 and take.cast[0].place_at(1.0).position == Vector3(1, 2, 3), "a take has its own cast")
	expect(shots.subject("Giant").place_at(1.0).position != Vector3(1, 2, 3), "the export's subject is not changed")
