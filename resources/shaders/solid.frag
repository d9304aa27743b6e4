in vec3 position;
in vec3 colour;
in vec2 uv;

uniform float ruled; // how dark the metre lines are
uniform float cutaway;
uniform float haze;  // metres at which half is lost in the sky
#ifdef TEXTURED
uniform sampler2D baseColour;
#endif

out vec4 fragment;

// Lines a metre apart give a plain surface a scale, and show motion across it.
float metreLines(vec3 normal) {
    vec3 world = position + eyePhase;
    vec3 span = fwidth(world) + 1e-6;
    vec3 lines = max(1.0 - abs(fract(world + 0.5) - 0.5) / (span * pixelRatio), 0.0);
    lines *= step(abs(normal), vec3(0.9)) * clamp(1.0 - 8.0 * span, 0.0, 1.0);
    return max(lines.x, max(lines.y, lines.z));
}

void main() {
    // The face's own normal, on the side that is seen: levels often have no normals, and this is the one picked.
    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
#ifdef TEXTURED
    vec3 base = colour * texture(baseColour, uv).rgb;
#else
    vec3 base = colour * (1.0 - ruled * metreLines(normal));
#endif
    vec3 ambient = mix(vec3(0.19, 0.18, 0.19), vec3(0.29, 0.33, 0.41), 0.5 + 0.5 * normal.y);
    vec3 sun = vec3(0.74, 0.67, 0.54) * max(dot(normal, vec3(0.48, 0.78, 0.40)), 0.0);
    float lamp = 0.16 * abs(dot(normal, sightTo(position)));
    vec3 lit = base * sqrt(ambient + sun + lamp);
    lit *= mix(0.45, 1.0, smoothstep(0.05, 0.12, cutaway - position.y)); // marks where a wall is cut
    float depth = perspective * length(position);
    fragment = vec4(mix(lit, sky, depth / (depth + haze)), 1.0);
}
