tool
extends EditorPlugin


func _process(_delta: float) -> void:
	var file := File.new()
	if file.file_exists("res://tower.glb.import") and file.file_exists("res://export.glb.import"):
		get_tree().quit()
