## Unpacks a compact take, in which each number of a frame has a channel of its own. Check `error` first.

const Json = preload("../base/json.gd")

const BASE64_DIGITS: String = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
const LARGEST: float = 1e15
const CHANNELS: Array[String] = [
	"position.x", "position.y", "position.z", "rotation.x", "rotation.y", "rotation.z", "rotation.w",
	"fovVertical", "fovHorizontal", "near", "far", "cut", "jump", "focusDistance", "fStop",
]
const OPTIONAL_CHANNELS: Array[String] = ["black", "timeScale"]
const DAMAGED: String = 'The %s of take "%s" is missing or damaged. Export it again.'

## Why the take could not be unpacked, or empty.
var error: String
## The JSON that an ordinary export has for the take's frames, except that `cut` and `jump` are numbers.
var frames: Array[Dictionary] = []


func _init(take: Dictionary, fps: float) -> void:
	var packed: Dictionary = {}
	for channel: Dictionary in Json.objects(take, "channels"):
		packed[channel.get("name")] = channel
	for name: String in CHANNELS + OPTIONAL_CHANNELS:
		if name in OPTIONAL_CHANNELS and not packed.has(name):
			continue
		var channel: Dictionary = packed.get(name, {})
		var values: PackedFloat64Array = _unpack(channel, frames.size())
		if values.is_empty():
			error = DAMAGED % ['channel "%s"' % name, take.name]
			return
		if frames.is_empty():
			for index: int in values.size():
				frames.append({"time": index / fps, "position": {}, "rotation": {}})
		var vector: String = name.get_slice(".", 0) if "." in name else ""
		var key: String = name.get_extension() if "." in name else name
		for index: int in frames.size():
			var owner: Dictionary = frames[index].get(vector, frames[index])
			owner[key] = values[index]
	for frame: Dictionary in frames:
		if not Json.quaternion(frame.rotation).is_finite():
			error = DAMAGED % ["rotation", take.name]
	if not _add_fading(packed, Json.objects(take, "faded")):
		error = DAMAGED % ["fading", take.name]


# Returns false if what the take fades is damaged. An older export has none of it.
func _add_fading(channels: Dictionary, spans: Array[Dictionary]) -> bool:
	if channels.has("fadeDistance"):
		var channel: Dictionary = channels["fadeDistance"]
		var distances: PackedFloat64Array = _unpack(channel, frames.size())
		if distances.is_empty():
			return false
		for index: int in frames.size():
			frames[index]["fadeDistance"] = distances[index]
	for span: Dictionary in spans:
		var opacities: PackedFloat64Array = _unpack(span, 0)
		var first: int = int(Json.number(span, "first", -1.0))
		if opacities.is_empty() or first < 0:
			return false
		for index: int in mini(opacities.size(), frames.size() - first):
			var faded: Array = frames[first + index].get_or_add("faded", [])
			faded.append({"object": str(span.get("object")), "opacity": opacities[index]})
	return true


# Returns the values of a channel, continued to at least `count`, or none if the channel is damaged. Its text is a list
# of Base64 variable-length quantities, each of which is a change in the value's rate of change.
static func _unpack(channel: Dictionary, count: int) -> PackedFloat64Array:
	if channel.get("values") is not String or typeof(channel.get("scale")) not in [TYPE_FLOAT, TYPE_INT]:
		return PackedFloat64Array()
	var text: String = channel["values"]
	var scale: float = channel["scale"]
	var values: Array[float] = []
	var value: float = 0.0
	var rate: float = 0.0
	var quantity: int = 0
	var weight: int = 1
	var at: int = 0
	while at < text.length() or (values.size() < count and weight == 1):
		var digit: int = BASE64_DIGITS.find(text[at]) if at < text.length() else 0
		at += 1
		if digit < 0 or weight > LARGEST:
			return PackedFloat64Array()
		quantity += digit % 32 * weight
		weight *= 32
		if digit >= 32:
			continue
		rate += (quantity >> 1) * (1 if quantity % 2 == 0 else -1)
		value += rate
		if not (absf(value / scale) <= LARGEST):
			return PackedFloat64Array()
		values.append(value / scale)
		quantity = 0
		weight = 1
	return PackedFloat64Array(values) if weight == 1 else PackedFloat64Array()
