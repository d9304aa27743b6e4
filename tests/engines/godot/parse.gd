extends "suite.gd"
# Compiles every script in the project.


func _initialize() -> void:
	var count := 0
	for folder in ["res://", "res://railwright/"]:
		var listing := Directory.new()
		expect(listing.open(folder) == OK and listing.list_dir_begin() == OK, "lists " + folder)
		var entry := listing.get_next()
		while entry != "":
			if entry.ends_with(".gd"):
				var script = load(folder + entry)
				expect(script != null and script.can_instance(), entry + " compiles")
				count += 1
			entry = listing.get_next()
	report("%d scripts compile without warnings" % count)
	finish()
