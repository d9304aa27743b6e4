# A camera that keeps a fixed place behind its subject, with no lag.

const BodyInput = preload("body_input.gd")
const Maths = preload("maths.gd")
const Mount = preload("mount.gd")


static func behind(input: BodyInput, yaw: float) -> Vector3:
	return input.subject + (Vector3.UP * input.setup.body.height - Maths.heading(yaw) * input.setup.body.distance)


func step(mount: Mount, input: BodyInput) -> void:
	mount.face(input.subject_yaw)
	mount.rest_at(behind(input, input.subject_yaw))
