# A camera on a tripod.

const BodyInput = preload("body_input.gd")
const Mount = preload("mount.gd")


func step(mount: Mount, input: BodyInput) -> void:
	mount.rest_at(input.setup.body.position)
	mount.face(input.setup.body.yaw)
	mount.pitch = input.setup.body.pitch
