# What carries a camera: where it is before collision, and which way its path runs there. In the project's space.

const Dolly = preload("dolly.gd")
const Maths = preload("maths.gd")
const Space = preload("space.gd")
const Spring = preload("spring.gd")
const Track = preload("track.gd")

var position := Vector3.ZERO
var forward := Vector3.FORWARD
var up := Vector3.UP
var yaw := 0.0
var key_time := 0.0  # At which the rail's keys are read.

var _settings: Dictionary
var _track: Track
var _unit: float
var _carries_up: bool
var _dolly: Dolly
var _spring: Spring
var _ideal := Vector3.ZERO


func _init(camera: Dictionary, track: Track, space: Space) -> void:
	_settings = camera.body
	_track = track
	_unit = space.unit
	_carries_up = camera.aim.up == "rail"
	position = space.to_project(Maths.vector(_settings.position))
	_face(_settings.yaw)


func advance(subject: Vector3, subject_yaw: float, time: float, seconds: float) -> void:
	match _settings.type:
		"follow", "spring":
			_face(subject_yaw)
			_trail(subject + (Vector3.UP * _settings.height - forward * _settings.distance) / _unit, seconds)
		"rail":
			_mount(_track.place_at_time(time))
			key_time = _track.key_time(time)
		"dolly":
			if _dolly == null:
				_dolly = Dolly.new(_track, _settings.lead / _unit, _settings.stiffness, subject)
			else:
				_dolly.advance(subject, seconds)
			var place := _track.place_at_distance(_dolly.metres())
			_mount(place)
			key_time = _track.time_at(place)


func _face(heading: float) -> void:
	yaw = heading
	forward = Maths.heading(yaw)


func _trail(ideal: Vector3, seconds: float) -> void:
	if _spring == null:
		_spring = Spring.new()
	elif _settings.type == "spring" and _settings.integrator == "euler":
		_spring.advance_euler(ideal - _ideal, _settings.stiffness, seconds)
	elif _settings.type == "spring":
		_spring.advance(ideal - _ideal, _settings.stiffness, seconds)
	_ideal = ideal
	position = ideal + _spring.offset


func _mount(place: Track.Place) -> void:
	position = _track.position_at(place)
	forward = _track.direction_at(place)
	yaw = _track.yaw_at(place)
	if _carries_up:
		up = _track.up_at(place)
