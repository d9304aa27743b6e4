extends "suite.gd"
# Makes every warning that this Godot has an error, for the scripts that run after this one. Only the tests are excused.

const WARNINGS := "gdscript/warnings/"


func run() -> void:
	var settings := ConfigFile.new()
	for property in ProjectSettings.get_property_list():
		if property.name.begins_with("debug/" + WARNINGS) and property.type == TYPE_INT:
			settings.set_value("debug", property.name.trim_prefix("debug/"), 2)
	report("%d warnings are errors" % settings.get_section_keys("debug").size())
	settings.set_value("debug", WARNINGS + "directory_rules", {"res://addons": 1, "res://tests": 0})
	expect(settings.save("res://override.cfg") == OK, "the settings are saved")
