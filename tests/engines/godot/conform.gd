extends "suite.gd"

const Conformance = preload("conformance.gd")


func _initialize() -> void:
	Conformance.new().run_in(self)
	finish()
