extends SceneTree

const Export = preload("resources/runtimes/gdscript/export.gd")


func _initialize() -> void:
	var file := File.new()
	var index := 0
	while file.open("res://%d.json" % index, File.READ) == OK:
		var problems := Export.new(parse_json(file.get_as_text())).verify("godot")
		var verdict := "reported" if problems.size() > 0 else "plays"
		print("> %d %s" % [index, "too new" if "This export is version 2" in str(problems) else verdict])
		file.close()
		index += 1
	quit()
