extends "cutscene_suite.gd"
# A take's fades to black, in real pictures of a white sky with a white label of the game's own in the corner.


func run() -> void:
	RenderingServer.set_default_clear_color(Color.WHITE)
	for type in [CameraNode, DirectorNode]:
		var label := ColorRect.new()
		label.size = root.get_visible_rect().size / 8.0
		root.add_child(label)
		await _test(add_duellist(type))
		clear()
	report("fades to black show in the %s renderer" % RenderingServer.get_current_rendering_method())


func _expect_sky(brightness: float, promise: String) -> void:
	await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	for place in [picture.get_size() / 2, picture.get_size() - Vector2i.ONE]:
		var seen := picture.get_pixelv(place).r
		expect(abs(seen - brightness) < 0.01, "%s: %s is not %s" % [promise, seen, brightness])
	expect(picture.get_pixel(2, 2).r == 1.0, "the game's own interface is over the black")


func _test(node: CameraNode) -> void:
	await play_until(node, 0.25 - 1.0 / 60.0)
	await _expect_sky(0.25, "a quarter of the way through a fade in, the picture is a quarter as bright")
	node.applies_black = false
	await _expect_sky(1.0, "the black can be switched off")
	expect(abs(node.black - (1.0 - take_time(node))) < 1e-6, "the node still has the black")
	node.applies_black = true
	var own := Camera3D.new()
	root.add_child(own)
	own.make_current()
	await _expect_sky(1.0, "another camera's picture is not covered")
	node.make_current()
	await play_until(node, 0.1)
	node.process_mode = Node.PROCESS_MODE_DISABLED
	await _expect_sky(1.0, "a disabled node covers nothing")
	node.process_mode = Node.PROCESS_MODE_INHERIT
	await play_until(node, 0.1)
	node.set_process(false)
	await process_frame
	await _expect_sky(1.0, "a node that is not processed covers nothing")
	node.set_process(true)
	node.skip()
	if node is DirectorNode:
		await _expect_sky(1.0, "a director returns to the game's picture")
		return
	await node.finished
	node.follow("Orbit", node.subject)
	await _expect_sky(0.0, "a take that has faded out does not flash as something else starts")
	await _expect_sky(1.0, "a live camera has no black")
