extends "node_suite.gd"
# What the tests that play "Duel" on the nodes share. ../export-cutscene describes the take.


# Adds either node, which follows a new Hero until it is asked to play.
func add_duellist(type: GDScript) -> CameraNode:
	var node := add_changed(type, read("cutscene-godot.json"), add_node("Hero"))
	if node is DirectorNode:
		node.cast.assign([node.player])
	return node


func take_time(node: CameraNode) -> float:
	return node.director.take_time() if node is DirectorNode else node.operator.time


# Plays the take from its start, and returns at the start of the frame after the one that showed that second.
func play_until(node: CameraNode, seconds: float) -> void:
	await process_frame
	node.play("Duel")
	for _frame in 600:
		await process_frame
		if take_time(node) >= seconds - 1e-6:
			return
	expect(false, "the take reaches %s s" % seconds)
