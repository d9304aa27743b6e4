extends "suite.gd"
# Compiles every script in the project.


func run() -> void:
	report("%d scripts of the add-on compile" % _compile("res://addons"))
	_compile("res://tests")


func _compile(folder: String) -> int:
	var count := 0
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			var script: GDScript = load(folder.path_join(file))
			expect(script != null and script.can_instantiate(), file + " compiles")
			count += 1
	for inner in DirAccess.get_directories_at(folder):
		count += _compile(folder.path_join(inner))
	return count
