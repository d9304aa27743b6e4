in vec3 vertexPosition;

uniform vec3 toRightEdge;
uniform vec3 toTopEdge;

out vec3 sight;

void main() {
    vec2 corner = vec2(2.0 * vertexPosition.x - 1.0, vertexPosition.y);
    sight = forward + toRightEdge * corner.x + toTopEdge * corner.y;
    // Well below the horizon there is only the ground's colour, which the picture was cleared to.
    gl_ClipDistance[0] = sight.y + 0.15 * length(forward + toRightEdge + toTopEdge);
    gl_Position = vec4(corner, 1.0, 1.0);
}
