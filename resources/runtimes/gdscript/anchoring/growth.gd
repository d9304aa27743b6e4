## The factors by which a stretch's subject and partner are taller than they were in the editor.

var subject: float = 1.0
var partner: float = 1.0


func is_none() -> bool:
	return absf(subject - 1.0) + absf(partner - 1.0) < 0.0001
