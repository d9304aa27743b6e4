in vec3 position;

uniform vec3 gridCentre;
uniform vec3 gridU;
uniform vec3 gridV;
uniform float gridReach;
uniform float gridStep;

out vec4 fragment;

float lines(vec2 place, vec2 span, float spacing) {
    vec2 near = max(1.0 - abs(fract(place / spacing + 0.5) - 0.5) * spacing / span, 0.0);
    near *= clamp(spacing / span / 12.0 - 0.3, 0.0, 1.0);
    return max(near.x, near.y);
}

vec3 colourOf(vec3 axis) { return mat3(0.94, 0.33, 0.37, 0.49, 0.82, 0.29, 0.29, 0.55, 1.0) * axis; }

void main() {
    vec2 offset = vec2(dot(position, gridU), dot(position, gridV));
    vec2 span = fwidth(offset) * pixelRatio + 1e-7;
    vec2 place = offset + vec2(dot(eyePhase, gridU), dot(eyePhase, gridV));
    vec4 ink = vec4(0.75, 0.8, 0.9, max(0.12 * lines(place, span, gridStep), 0.24 * lines(place, span, 10.0 * gridStep)));
    vec2 axes = max(1.0 - abs(offset + vec2(dot(eye, gridU), dot(eye, gridV))) / (1.3 * span), 0.0);
    ink = mix(ink, vec4(colourOf(gridU), 0.6), axes.y);
    ink = mix(ink, vec4(colourOf(gridV), 0.6), axes.x);
    fragment = vec4(ink.rgb, ink.a * (1.0 - smoothstep(0.3, 1.0, distance(position, gridCentre) / gridReach)));
}
