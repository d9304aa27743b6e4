extends "body.gd"
## A camera that keeps a fixed place behind its subject, with no lag.


func step(input: RigInput) -> void:
	face(input.subject_yaw)
	rest_at(behind(input))
