# A camera that travels along its rail with the rail's own timing.

const BodyInput = preload("body_input.gd")
const Mount = preload("mount.gd")


func step(mount: Mount, input: BodyInput) -> void:
	var track := input.setup.track
	mount.put_on_rail(track, track.place_at_time(input.time), track.key_time(input.time), input.setup.aim.up == "rail")
