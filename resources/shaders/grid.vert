in vec3 vertexPosition;

uniform vec3 gridCentre;
uniform vec3 gridU;
uniform vec3 gridV;
uniform float gridReach;

out vec3 position;

void main() {
    position = gridCentre + (gridU * (2.0 * vertexPosition.x - 1.0) + gridV * vertexPosition.y) * gridReach;
    // Draw the grid slightly further away than it is, so that a floor at the same height covers it.
    vec3 pushed = perspective > 0.5 ? position * 1.004 : position + forward * 0.02;
    gl_Position = viewProjection * vec4(pushed, 1.0);
}
