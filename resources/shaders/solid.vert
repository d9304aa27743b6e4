in vec3 vertexPosition;
in vec4 vertexColor;
in vec2 vertexTexCoord;

uniform mat4 model;
uniform float cutaway; // metres above the eye

out vec3 position;
out vec3 colour;
out vec2 uv;

void main() {
    position = (model * vec4(vertexPosition, 1.0)).xyz;
    colour = vertexColor.rgb;
    uv = vec2(vertexTexCoord.x, 1.0 - vertexTexCoord.y);
    gl_ClipDistance[0] = cutaway - position.y;
    gl_Position = viewProjection * vec4(position, 1.0);
}
