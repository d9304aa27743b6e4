# A camera that moves along its rail to stay beside its subject.

const BodyInput = preload("body_input.gd")
const Dolly = preload("dolly.gd")
const Mount = preload("mount.gd")

var _dolly: Dolly


func step(mount: Mount, input: BodyInput) -> void:
	var setup := input.setup
	var track := setup.track
	if _dolly == null:
		_dolly = Dolly.new(track, setup.body.lead, setup.body.stiffness, input.subject, setup.guide, setup.pairing)
	else:
		_dolly.retune(track, setup.body.lead, setup.body.stiffness, setup.guide, setup.pairing)
		_dolly.advance(input.subject, input.seconds)
	var place := track.place_at_distance(_dolly.metres())
	mount.put_on_rail(track, place, track.time_at(place), setup.aim.up == "rail")
