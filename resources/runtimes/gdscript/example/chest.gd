extends Node3D
## The lid of a chest. The node stands at the chest's base, and its -Z is the way that the chest's front faces.

const Shapes = preload("shapes.gd")

var _hinge: Node3D = Node3D.new()


func _ready() -> void:
	_hinge.position = Vector3(0.0, 0.5, 0.4)
	Shapes.add_box(_hinge, Vector3(0.8, 0.08, 0.8), Vector3(0.0, 0.04, -0.4), Color.SADDLE_BROWN)
	Shapes.add_box(self, Vector3(0.66, 0.04, 0.66), Vector3(0.0, 0.5, 0.0), Color.GOLD)
	add_child(_hinge)


func open() -> void:
	var _swing: Tweener = create_tween().tween_property(_hinge, "rotation_degrees:x", 45.0, 0.5)


func shut() -> void:
	_hinge.rotation.x = 0.0
