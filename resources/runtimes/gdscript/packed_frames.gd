# Unpacks the takes of a compact export, in which each number of a frame has a channel of its own. Check `error` before
# using `takes`.

const BASE64_DIGITS := "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
const LARGEST := 1e15
const CHANNELS := [
	"position.x", "position.y", "position.z", "rotation.x", "rotation.y", "rotation.z", "rotation.w",
	"fovVertical", "fovHorizontal", "near", "far", "cut", "jump", "focusDistance", "fStop",
]
const DAMAGED := 'The %s of take "%s" is missing or damaged. Export it again.'

var error := ""  # Why a take could not be unpacked, or empty.
var takes := []  # The JSON of each take, with its frames. A compact take is copied, and so is not changed.


func _init(exported_takes: Array, fps: float) -> void:
	for exported in exported_takes:
		var take: Dictionary = exported
		if take.get("frames", []).size() == 0 and error == "":
			take = take.duplicate()
			take["frames"] = _frames_of(take, fps)
		takes.append(take)


func _frames_of(take: Dictionary, fps: float) -> Array:
	var packed := {}
	for channel in take.get("channels", []):
		packed[channel.get("name")] = channel
	var values := {}
	var count := 0
	for name in CHANNELS:
		values[name] = _unpack(packed.get(name, {}), count)
		if values[name].size() == 0:
			error = DAMAGED % ['channel "%s"' % name, take.name]
			return []
		count = values["position.x"].size()

	var frames := []
	for index in range(count):
		var frame := {"time": index / fps, "position": {}, "rotation": {}}
		for axis in ["x", "y", "z"]:
			frame.position[axis] = values["position." + axis][index]
		var squared := 0.0
		for axis in ["x", "y", "z", "w"]:
			frame.rotation[axis] = values["rotation." + axis][index]
			squared += frame.rotation[axis] * frame.rotation[axis]
		if squared == 0.0:
			error = DAMAGED % ["rotation", take.name]
			return []
		for axis in frame.rotation:
			frame.rotation[axis] /= sqrt(squared)
		for name in ["fovVertical", "fovHorizontal", "near", "far", "focusDistance", "fStop"]:
			frame[name] = values[name][index]
		for name in ["cut", "jump"]:
			frame[name] = values[name][index] != 0.0
		frames.append(frame)
	return frames


# Returns the values of a channel, continued to at least `count`, or none if the channel is damaged. Its text is a list
# of Base64 variable-length quantities, each of which is a change in the value's rate of change.
static func _unpack(channel: Dictionary, count: int) -> Array:
	var text = channel.get("values")
	var scale = channel.get("scale")
	if not (text is String and (scale is float or scale is int) and scale != 0):
		return []
	var values := []
	var value := 0.0
	var rate := 0.0
	var quantity := 0
	var weight := 1
	var at := 0
	while at < text.length() or (values.size() < count and weight == 1):
		var digit: int = BASE64_DIGITS.find(text[at]) if at < text.length() else 0
		at += 1
		if digit < 0 or weight > LARGEST:
			return []
		quantity += digit % 32 * weight
		weight *= 32
		if digit >= 32:
			continue
		rate += (quantity >> 1) * (1 if quantity % 2 == 0 else -1)
		value += rate
		if abs(value / scale) > LARGEST:
			return []
		values.append(value / scale)
		quantity = 0
		weight = 1
	return values if weight == 1 else []
