extends "suite.gd"


func run() -> void:
	var camera := CameraNode.new()
	var player := Node3D.new()
	camera.export_file = "res://export.json"
	root.add_child(player)
	root.add_child(camera)
	camera.follow("Chase", player)
	var marker := camera.operator.shots.take("Marker")
	var time := 0.0
	while player.position.y <= 9.0:
		var feet := Vector3(4.0 * sin(time), marker.frame_at(0.0).position.y, 4.0 * cos(time))
		await physics_frame
		player.look_at_from_position(feet, feet + Vector3(cos(time), 0.0, -sin(time)))
		time += 1.0 / Engine.physics_ticks_per_second
