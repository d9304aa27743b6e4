// MaterialLibrary.cpp compiles this file once for each set of features that a picture needs, because a software driver
// pays for both sides of every branch.

in vec3 position;
in vec4 colour;
in vec4 uvs;
in vec3 smoothNormal;
flat in float left;

uniform float cutaway;
uniform float fadeDistance;
uniform float haze;        // the distance in metres at which a surface has faded halfway to the backdrop
uniform float alphaCutoff;
uniform float opaquePass;  // A blended surface is drawn twice: 1 for its opaque parts, and then 0 for the rest.
uniform vec4 factors;      // metalness, roughness, the normal map's scale and the occlusion map's strength
uniform vec3 emissive;

// Each layout turns `uvs` into a texture's own coordinates. Its columns are the weights for u, the weights for v, and
// the offset.
uniform sampler2D baseMap, metallicRoughnessMap, normalMap, occlusionMap, emissionMap;
uniform mat4 baseLayout, metallicRoughnessLayout, normalLayout, occlusionLayout, emissionLayout;

out vec4 fragment;

#pragma include light.glsl

vec2 uvFor(mat4 weights) { return vec2(dot(weights[0], uvs), dot(weights[1], uvs)) + weights[2].xy; }

// Lines a metre apart give a plain surface a scale, and show motion across it.
float metreLines(vec3 normal) {
    vec3 world = position + eyePhase;
    vec3 span = fwidth(world) + 1e-6;
    vec3 lines = max(1.0 - abs(fract(world + 0.5) - 0.5) / (span * pixelRatio), 0.0);
    lines *= step(abs(normal), vec3(0.9)) * clamp(1.0 - 8.0 * span, 0.0, 1.0);
    return max(lines.x, max(lines.y, lines.z));
}

// An ordered dither threshold, from 0 to 1. Fading by dither needs no depth sorting, so it works within one mesh.
float dither() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit)
        rank = 4 * rank + 2 * (((at.x ^ at.y) >> bit) & 1) + ((at.y >> bit) & 1);
    return (float(rank) + 0.5) / 64.0;
}

// Tilts a normal by the normal map, along the directions in which the map's coordinates grow on the surface.
vec3 mapped(vec3 normal) {
    vec2 uv = uvFor(normalLayout);
    vec3 tilt = texture(normalMap, uv).xyz * 2.0 - 1.0;
    vec3 acrossX = cross(dFdy(position), normal);
    vec3 acrossY = cross(normal, dFdx(position));
    vec3 right = acrossX * dFdx(uv.x) + acrossY * dFdy(uv.x);
    vec3 down = acrossX * dFdx(uv.y) + acrossY * dFdy(uv.y);
    float size = max(max(length(right), length(down)), 1e-30);
    return normalize(normal * tilt.z + (right * tilt.x - down * tilt.y) / size * factors.z * (gl_FrontFacing ? 1.0 : -1.0));
}

// The surface's colour in sRGB.
vec3 shaded(vec3 base) {
    vec3 faceNormal = normalize(cross(dFdx(position), dFdy(position)));
    // A mesh with no normals of its own has zeros. Others are turned to the side that is seen.
    vec3 normal = normalize(smoothNormal * sign(dot(smoothNormal, faceNormal)) + faceNormal * 1e-3);
#ifdef RULED
    base *= 1.0 - 0.24 * metreLines(faceNormal);
#endif
#if defined(UNLIT)
    return encoded(base);
#elif defined(LIT)
    Surface surface = Surface(position, normal, faceNormal, base, factors.x, factors.y, 1.0);
    vec3 glow = emissive;
#ifdef METALLIC_ROUGHNESS_MAP
    vec4 texel = texture(metallicRoughnessMap, uvFor(metallicRoughnessLayout));
    surface.metallic *= texel.b;
    surface.roughness *= texel.g;
#endif
#ifdef NORMAL_MAP
    surface.normal = mapped(normal);
#endif
#ifdef OCCLUSION_MAP
    surface.occlusion = mix(1.0, texture(occlusionMap, uvFor(occlusionLayout)).r, factors.w);
#endif
#ifdef EMISSION_MAP
    glow *= texture(emissionMap, uvFor(emissionLayout)).rgb;
#endif
    return encoded(toneMapped(brightness * (lightFrom(surface) + glow)));
#else
    vec3 ambient = mix(vec3(0.19, 0.18, 0.19), vec3(0.29, 0.33, 0.41), 0.5 + 0.5 * normal.y);
    vec3 key = vec3(0.62, 0.56, 0.45) * max(dot(normal, vec3(0.48, 0.78, 0.40)), 0.0);
    return encoded(0.9 * base * (ambient + key + 0.16 * abs(dot(normal, sightTo(position)))));
#endif
}

void main() {
    vec4 base = colour;
#ifdef BASE_MAP
    base *= texture(baseMap, uvFor(baseLayout));
#endif
#ifdef CLAY
    base.rgb = vec3(0.55);
#endif
#ifdef DEPTH
    // The three bytes hold the near plane's depth over this one. Renderer.cpp reads them back.
    float whole = floor(clamp(nearDepth / dot(position, forward), 0.0, 1.0) * 16777215.0);
    fragment = vec4(mod(floor(whole / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0, 1.0);
#else
    vec3 seen = shaded(base.rgb);
#ifdef CUTAWAY
    // Below a cut-away, lower surfaces are darker, so that floors can be told apart from straight above.
    seen *= 0.4 + 0.55 * exp((position.y - cutaway) / 7.0);
#endif
#ifdef HAZE
    seen = mix(backdrop, seen, exp2(-perspective * length(position) / haze));
#endif
    fragment = vec4(seen, 1.0);
#endif

    // These tests must agree with blocksSight in core/scene/Sight.cpp, which reads the full-size image too.
#ifdef MASK
#ifdef BASE_MAP
    base.a = colour.a * textureLod(baseMap, uvFor(baseLayout), 0.0).a;
#endif
    if (base.a < alphaCutoff)
        discard;
#endif
#ifdef BLEND
    fragment.a = max(base.a, opaquePass);
    if ((base.a > 0.99) != (opaquePass > 0.5))
        discard;
#endif
#ifdef FADES
    // This formula must match nearOpacity in the runtime's Fade.h.
    float near = fadeDistance > 0.0 ? clamp(1.5 * length(position) / fadeDistance - 0.5, 0.0, 1.0) : 1.0;
    if (left * near < dither())
        discard;
#endif
}
