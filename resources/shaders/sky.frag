in vec3 sight;

uniform vec3 zenith;
uniform vec3 ground;
uniform vec3 toSun;
uniform vec3 sunLight;

out vec4 fragment;

void main() {
    vec3 direction = normalize(sight);
    float low = 1.0 - abs(direction.y);
    float low3 = low * low * low;
    float low9 = low3 * low3 * low3;
    vec3 colour = direction.y > 0.0 ? mix(zenith, backdrop, low3) : mix(ground, backdrop, low9 * low9 * low9 * low9);
    float glow = 0.0004 * clamp(1.0 + 10.0 * direction.y, 0.0, 1.0) / (1.00025 - dot(direction, toSun));
    fragment = vec4(colour + min(sunLight, 1.0) * glow, 1.0);
}
