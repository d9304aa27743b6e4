// One instance for each line: a quad laid out in pixels. A line of no length is a dot.

in vec3 vertexPosition; // x: 0 at the start and 1 at the end; y: -1 or 1 across
in vec3 lineFrom;
in vec3 lineTo;
in vec4 lineColour;
in float lineWidth;

out vec4 colour;
out vec2 offset; // pixels from the middle
out float radius;

// Drawn a little nearer than it is, so that what lies on a surface is not half sunk in it.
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
    if (fromDepth < 0.0 && toDepth < 0.0) {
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
