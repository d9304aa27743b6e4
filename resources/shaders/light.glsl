// Lighting for glTF's metallic-roughness materials, in linear light. Intensities arrive divided by pi, so a light of 1
// that falls squarely on a white surface makes it white.

uniform vec3 toSun;
uniform vec3 sunLight;
uniform vec3 lightAbove;
uniform vec3 lightBelow;
uniform float brightness; // what the exposure multiplies all light by

uniform int lampCount;
uniform vec4 lampPlaces[8]; // a position and 1, or the way to a directional light and 0
uniform vec4 lampLights[8]; // the intensity, and one over the range
uniform vec4 lampCones[8];  // The dot product of this with the way to the lamp and 1 is a spot's share of its light.

// The sun's shadow maps: of all that stands still, of the part of it just ahead of the eye, and of all that moves.
uniform sampler2D wholeShadows, nearShadows, movingShadows;
uniform mat4 wholeMatrix, nearMatrix, movingMatrix;
uniform float wholeTexel, nearTexel, movingTexel; // in metres

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 faceNormal;
    vec3 base;
    float metallic;
    float roughness;
    float occlusion;
};

// Converts from linear light to sRGB. The sum of roots is within half a step in 255 of the standard's power, and much
// quicker in software.
vec3 encoded(vec3 light) {
    vec3 root2 = sqrt(light);
    vec3 root4 = sqrt(root2);
    return mix(12.92 * light, 0.82541 * root2 + 0.30570 * root4 - 0.05301 * light - 0.07863, step(0.0031308, light));
}

// The Khronos PBR Neutral curve. It leaves colours alone up to 0.76, and rolls brighter ones off towards white.
vec3 toneMapped(vec3 light) {
    float least = min(min(light.r, light.g), min(light.b, 0.08));
    light -= least - 6.25 * least * least;
    float peak = max(max(light.r, light.g), max(light.b, 0.76));
    float rolled = 1.0 - 0.0576 / (peak - 0.52);
#ifdef FINE
    return mix(vec3(rolled), light * (rolled / peak), 1.0 / (0.15 * (peak - rolled) + 1.0));
#else
    return light * (rolled / peak);
#endif
}

// Where a surface lies in a shadow map. The point is lifted off the surface, which would otherwise shade itself.
vec3 placeIn(mat4 matrix, float texel, Surface surface) {
    float lift = 2.0 * texel;
#ifndef FINE
    lift += 2.0 * pixelSpan * mix(1.0, length(surface.position), perspective); // The mesh may be simplified.
#endif
    vec3 place = (matrix * vec4(surface.position + surface.faceNormal * lift, 1.0)).xyz;
    return vec3(place.xy, min(place.z, 1.0));
}

// This is 1 over most of a shadow map, and falls to 0 at its edges.
float coverage(vec3 place) {
    vec2 inside = 0.5 - abs(place.xy - 0.5);
    return clamp(100.0 * min(inside.x, inside.y), 0.0, 1.0);
}

// The share of light that a shadow map lets through. A fine picture softens the edge over three texels each way.
float sampled(sampler2D map, vec3 place) {
#ifdef FINE
    vec2 size = vec2(textureSize(map, 0));
    vec2 past = fract(place.xy * size);
    vec2 first = 0.5 * (1.0 - past) * (1.0 - past);
    vec2 last = 0.5 * past * past;
    vec2 weights[3] = vec2[](first, 1.0 - first - last, last);
    float share = 0.0;
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            share += weights[column].x * weights[row].y *
                     step(place.z, texture(map, place.xy + vec2(column - 1, row - 1) / size).r);
    return share;
#else
    return step(place.z, texture(map, place.xy).r);
#endif
}

// The share of the sun that reaches a surface.
float sunShare(Surface surface) {
    float share = 1.0;
#ifdef WHOLE_SHADOWS
    vec3 whole = placeIn(wholeMatrix, wholeTexel, surface);
    share = mix(share, sampled(wholeShadows, whole), coverage(whole));
#endif
#ifdef NEAR_SHADOWS
    vec3 near = placeIn(nearMatrix, nearTexel, surface);
    share = mix(share, sampled(nearShadows, near), coverage(near));
#endif
#ifdef MOVING_SHADOWS
    vec3 moving = placeIn(movingMatrix, movingTexel, surface);
    share *= mix(1.0, sampled(movingShadows, moving), coverage(moving));
#endif
    return share;
}

// What a surface sends to the eye of a light of 1: Lambert's diffuse term, and a GGX highlight with Smith's
// height-correlated masking and Schlick's Fresnel term.
vec3 reflected(Surface surface, vec3 toEye, vec3 toLight) {
    float facingLight = max(dot(surface.normal, toLight), 0.0);
    vec3 diffuse = surface.base * (1.0 - surface.metallic);
#ifdef FINE
    vec3 halfway = normalize(toEye + toLight);
    float facingEye = abs(dot(surface.normal, toEye));
    float facingHalf = dot(surface.normal, halfway);
    float alpha = max(surface.roughness * surface.roughness, 0.003);
    float alpha2 = alpha * alpha;
    float spread = facingHalf * facingHalf * (alpha2 - 1.0) + 1.0;
    float masking = facingLight * sqrt(mix(facingEye * facingEye, 1.0, alpha2)) +
                    facingEye * sqrt(mix(facingLight * facingLight, 1.0, alpha2));
    float grazing = 1.0 - max(dot(toEye, halfway), 0.0);
    float grazing2 = grazing * grazing;
    vec3 fresnel = mix(mix(vec3(0.04), surface.base, surface.metallic), vec3(1.0), grazing2 * grazing2 * grazing);
    return facingLight * (diffuse + fresnel * (0.5 * alpha2 / max(spread * spread * masking, 1e-12)));
#else
    return facingLight * (diffuse + 0.02);
#endif
}

vec3 skyLightAlong(vec3 direction) { return mix(lightBelow, lightAbove, 0.5 + 0.5 * direction.y); }

vec3 lightFrom(Surface surface) {
    vec3 toEye = -sightTo(surface.position);
    // The sky lights what faces the eye a little more, so that the walls of a closed room can be told apart.
    float facingEye = abs(dot(surface.normal, toEye));
    vec3 light = surface.base * (1.0 - surface.metallic) * skyLightAlong(surface.normal) * (0.7 + 0.45 * facingEye);
#ifdef FINE
    vec3 mirrored = mix(reflect(-toEye, surface.normal), surface.normal, surface.roughness * surface.roughness);
#else
    vec3 mirrored = surface.normal;
#endif
    light += mix(vec3(0.04), surface.base, surface.metallic) * skyLightAlong(mirrored);
    light *= surface.occlusion;
    light += sunLight * sunShare(surface) * reflected(surface, toEye, toSun);
#ifdef LAMPS
    for (int index = 0; index < lampCount; ++index) {
        vec3 offset = lampPlaces[index].xyz - surface.position * lampPlaces[index].w;
        float distance2 = max(dot(offset, offset), 0.01);
        vec3 toLamp = offset * inversesqrt(distance2);
        float spent = distance2 * lampLights[index].w * lampLights[index].w;
        float falloff = clamp(1.0 - spent * spent, 0.0, 1.0) * clamp(dot(lampCones[index], vec4(toLamp, 1.0)), 0.0, 1.0);
        light += lampLights[index].rgb * (falloff * falloff / distance2) * reflected(surface, toEye, toLamp);
    }
#endif
    return light;
}
