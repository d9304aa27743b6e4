in vec4 colour;
in vec2 offset;
in float radius;

uniform float opacity;

out vec4 fragment;

void main() { fragment = vec4(colour.rgb, colour.a * opacity * clamp(radius + 0.5 - length(offset), 0.0, 1.0)); }
