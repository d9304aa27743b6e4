extends "body.gd"
## A camera that travels along its rail with the rail's own timing.


func step(input: RigInput) -> void:
	input.setup.track.go_to_time(input.time)
	put_on_rail(input.setup, input.setup.track.key_time(input.time))
