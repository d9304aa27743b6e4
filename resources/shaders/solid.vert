in vec3 vertexPosition;
in vec4 vertexColor;
in vec2 vertexTexCoord;
in float vertexObject;

uniform mat4 model;
uniform int fadedCount;
uniform mat4 fadedObjects;
uniform mat4 fadedOpacities;
uniform float cutaway; // metres above the eye

out vec3 position;
out vec3 colour;
out vec2 uv;
flat out float left; // of a faded object

void main() {
    position = (model * vec4(vertexPosition, 1.0)).xyz;
    colour = vertexColor.rgb;
    uv = vec2(vertexTexCoord.x, 1.0 - vertexTexCoord.y);
    left = 1.0;
    for (int index = 0; index < fadedCount; ++index)
        if (fadedObjects[index / 4][index % 4] == vertexObject)
            left = fadedOpacities[index / 4][index % 4];
    gl_ClipDistance[0] = cutaway - position.y;
    gl_Position = viewProjection * vec4(position, 1.0);
}
