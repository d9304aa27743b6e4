in vec3 position;
in vec3 colour;
in vec2 uv;
flat in float left;

uniform float ruled; // how dark the metre lines are
uniform float cutaway;
uniform float fadeDistance;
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

// An ordered dither, from 0 to 1. Dissolving by it needs no sorting, so it works within one mesh.
float dither() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit)
        rank = 4 * rank + 2 * (((at.x ^ at.y) >> bit) & 1) + ((at.y >> bit) & 1);
    return (float(rank) + 0.5) / 64.0;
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
    lit *= 1.0 - 0.16 * smoothstep(0.6, 1.1, max(lit.r, max(lit.g, lit.b))); // keeps white from burning out
    // Under a cut-away, lower is darker, which tells floors apart from straight above.
    float under = cutaway - position.y;
    lit *= under < 1e8 ? 0.4 + 0.55 * exp(-under / 7.0) : 1.0;
    // As nearOpacity in core/bake/Moment.h.
    float near = fadeDistance > 0.0 ? clamp(1.5 * length(position) / fadeDistance - 0.5, 0.0, 1.0) : 1.0;
    if (left * near < dither())
        discard;
    float depth = perspective * length(position);
    fragment = vec4(mix(lit, sky, depth / (depth + haze)), 1.0);
}
