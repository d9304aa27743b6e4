extends "suite.gd"
# A game that the editor has exported, with or without the feature railwright_link.


func run() -> void:
	var wants_link := OS.has_feature("railwright_link")
	var camera := add_camera(root)
	expect((camera.operator.link != null) == wants_link, "an exported game has the link only if it asks")
	expect(not ResourceLoader.exists("res://addons/railwright/example/keep.tscn"), "the example is left out")
	camera.play("Scene")
	await create_timer(0.1).timeout
	expect(camera.position == camera.operator.take.frame_at(camera.operator.time).position, "it plays a take")
	report("an exported game plays %s the link" % ("with" if wants_link else "without"))
