// Each line is one instance: a quad laid out in pixels. A line of zero length is drawn as a dot. A
// negative width makes a level strip in the world instead, which does not show through models.

in vec3 vertexPosition; // x: 0 at the start and 1 at the end; y: -1 or 1 across
in vec3 lineFrom;
in vec3 lineTo;
in vec4 lineColour;
in float lineWidth;

uniform float opacity;

out vec4 colour;
out vec2 offset; // pixels from the line's centre line, or from a dot's centre
out float radius;

// Projects a position to pixels and depth. The position is first moved slightly towards the eye, so that a line that
// lies on a surface is not half buried in it.
vec3 onScreen(vec3 position) {
    float depth = dot(position, forward);
    float lift = (lineWidth + 4.0) * pixelSpan * mix(1.0, depth, perspective);
    vec4 clip = viewProjection * vec4(position - sightTo(position) * lift, 1.0);
    return vec3(clip.xy / clip.w * pictureSize / 2.0, clamp(clip.z / clip.w, -1.0, 1.0));
}

void main() {
    float fromDepth = dot(lineFrom, forward) - nearDepth;
    float toDepth = dot(lineTo, forward) - nearDepth;
    colour = lineColour;
    radius = lineWidth * pixelRatio / 2.0;
    offset = vec2(0.0);
    if (lineWidth < 0.0 && opacity == 1.0) {
        vec3 side = normalize(cross(lineTo - lineFrom, vec3(0.0, 1.0, 0.0))) * lineWidth / 2.0;
        vec3 corner = mix(lineFrom, lineTo, vertexPosition.x) + side * vertexPosition.y;
        radius = 1.0;
        gl_Position = viewProjection * vec4(corner - sightTo(corner) * 0.15, 1.0);
        return;
    }
    if (lineWidth < 0.0 || (fromDepth < 0.0 && toDepth < 0.0)) {
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
        return;
    }
    vec3 from = onScreen(fromDepth < 0.0 ? mix(lineFrom, lineTo, fromDepth / (fromDepth - toDepth)) : lineFrom);
    vec3 to = onScreen(toDepth < 0.0 ? mix(lineTo, lineFrom, toDepth / (toDepth - fromDepth)) : lineTo);
    vec2 along = distance(from.xy, to.xy) > 1e-4 ? normalize(to.xy - from.xy) : vec2(1.0, 0.0);
    offset = vec2(lineFrom == lineTo ? 2.0 * vertexPosition.x - 1.0 : 0.0, vertexPosition.y) * (radius + 1.0);
    vec3 end = vertexPosition.x < 0.5 ? from : to;
    gl_Position = vec4((end.xy + along * offset.x + vec2(-along.y, along.x) * offset.y) * 2.0 / pictureSize, end.z, 1.0);
}
