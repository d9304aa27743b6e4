## A copy of a material that dissolves, by leaving out a share of its pixels. That works in every renderer, and needs no
## sorting. The original is never changed.

## Standard materials can dissolve only by distance. Over a ramp this long, every distance gives the same opacity.
const LONG_RAMP: float = 100000.0
## What a game is likely to animate in a standard material, and the copy therefore follows.
const FOLLOWED: Array[StringName] = [&"albedo_color", &"albedo_texture", &"emission", &"uv1_offset"]
const FRAGMENT: String = """
uniform vec2 railwright_fade = vec2(1.0, 0.0);
void fragment() {
	if (min(railwright_fade.x, 1.5 * length(VERTEX) / max(railwright_fade.y, 1e-6) - 0.5) <=
			fract(52.9829189 * fract(dot(FRAGCOORD.xy, vec2(0.06711056, 0.00583715))))) {
		discard;
	}
"""

var copy: Material

var _original: Material
var _uniforms: Array[StringName] = []


## `shaders` keeps the dissolving version of each shader, so that it is compiled once.
func _init(original: Material, shaders: Dictionary) -> void:
	_original = original
	copy = original.duplicate()
	var shaded: ShaderMaterial = copy as ShaderMaterial
	if copy is BaseMaterial3D:
		(copy as BaseMaterial3D).distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_DITHER
	elif shaded != null and shaded.shader != null:
		for uniform: Dictionary in shaded.shader.get_shader_uniform_list():
			_uniforms.append(StringName(str(uniform["name"])))
		if not shaders.has(shaded.shader):
			shaders[shaded.shader] = _dissolving(shaded.shader)
		shaded.shader = shaders[shaded.shader]


## Surfaces are whole at `distance` from the eye, and gone at a third of it.
func fade(opacity: float, distance: float) -> void:
	var standard: BaseMaterial3D = copy as BaseMaterial3D
	var shaded: ShaderMaterial = copy as ShaderMaterial
	if standard != null:
		for property: StringName in FOLLOWED:
			if standard.get(property) != _original.get(property):
				standard.set(property, _original.get(property))
		var along: float = 0.5 - sin(asin(1.0 - 2.0 * opacity) / 3.0)  # This undoes the ramp's smoothstep.
		standard.distance_fade_min_distance = -along * LONG_RAMP if opacity < 1.0 else distance / 3.0
		standard.distance_fade_max_distance = (1.0 - along) * LONG_RAMP if opacity < 1.0 else distance
	elif shaded != null:
		for uniform: StringName in _uniforms:
			shaded.set_shader_parameter(uniform, (_original as ShaderMaterial).get_shader_parameter(uniform))
		shaded.set_shader_parameter(&"railwright_fade", Vector2(opacity, distance))


# A shader whose `fragment` may be in an included file is left as it is.
static func _dissolving(shader: Shader) -> Shader:
	var code: String = RegEx.create_from_string(r'("[^"\n]*")|//.*|/\*[\s\S]*?\*/').sub(shader.code, "$1", true)
	var opening: RegExMatch = RegEx.create_from_string(r"void\s+fragment\s*\(\s*\)\s*\{").search(code)
	if opening == null and "#include" in code:
		return shader
	code = code + FRAGMENT + "}" if opening == null else code.replace(opening.get_string(), FRAGMENT)
	var folder: String = shader.resource_path.get_slice("::", 0).get_base_dir().path_join("")
	var made: Shader = Shader.new()
	made.code = RegEx.create_from_string(r'#include\s+"(?!\w+://)').sub(code, '#include "' + folder, true)
	return made
