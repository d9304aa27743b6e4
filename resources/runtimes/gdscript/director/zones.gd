## A director's zones, and which of them the player is in.

const Space = preload("../base/space.gd")
const Zone = preload("zone.gd")

## The states that the game has set.
var states: Array[String] = []

var _zones: Array[Zone] = []
var _entered: Array[Zone] = []  # In order of entry.


## Takes new zones. The player stays in those of the same names.
func replace(zones: Array[Dictionary], space: Space) -> void:
	var before: Array[Zone] = _entered
	_entered = []
	_zones.clear()
	for data: Dictionary in zones:
		_zones.append(Zone.new(data, space))
	for old: Zone in before:
		for zone: Zone in _zones:
			if zone.name == old.name:
				_enter(zone)


## Returns the zone that wins at the player's aim point, or null. That is the one of the highest priority, and of those
## the last to be entered. A player who has `respawned` enters them all afresh.
func update(point: Vector3, respawned: bool) -> Zone:
	while respawned and not _entered.is_empty():
		_entered[-1].is_entered = false
		_entered.remove_at(_entered.size() - 1)
	for zone: Zone in _zones:
		if zone.is_entered:
			if not (_counts(zone) and zone.keeps(point)):
				zone.is_entered = false
				_entered.erase(zone)
		elif zone.box.has_point(point) and _counts(zone) and zone.surrounds(point):
			_enter(zone)
	var winner: Zone = null
	for zone: Zone in _entered:
		if winner == null or zone.priority >= winner.priority:
			winner = zone
	return winner


func _enter(zone: Zone) -> void:
	zone.is_entered = true
	_entered.append(zone)


func _counts(zone: Zone) -> bool:
	return zone.state == "" or states.has(zone.state)
