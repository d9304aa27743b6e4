extends "body.gd"
## A camera that keeps a fixed place behind its subject, with no lag.


func step(input: RigInput) -> void:
	rest_at(go_behind(input, input.subject_yaw))
