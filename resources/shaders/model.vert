in vec3 vertexPosition;
in vec4 vertexColor;
in vec2 vertexUv;
in vec2 vertexSecondUv;
in vec3 vertexNormal;
in float vertexObject;

uniform mat4 model;
uniform int fadedCount;
uniform mat4 fadedObjects;
uniform mat4 fadedOpacities;
uniform float cutaway; // the height of the cut-away plane, in metres above the eye

out vec3 position;
out vec4 colour; // in linear light
out vec4 uvs;    // the first set of texture coordinates, and then the second
out vec3 smoothNormal;
flat out float left; // the object's opacity, which is below 1 if the object is faded

void main() {
    position = (model * vec4(vertexPosition, 1.0)).xyz;
    vec3 rgb = vertexColor.rgb;
    colour = vec4(mix(rgb / 12.92, pow((rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, rgb)), vertexColor.a);
    uvs = vec4(vertexUv, vertexSecondUv);
    smoothNormal = mat3(model) * vertexNormal / length(model[0].xyz);
    left = 1.0;
#ifdef FADES
    for (int index = 0; index < fadedCount; ++index)
        if (fadedObjects[index / 4][index % 4] == vertexObject || fadedObjects[index / 4][index % 4] < 0.0) // -1 is all.
            left = fadedOpacities[index / 4][index % 4];
#endif
    gl_ClipDistance[0] = cutaway - position.y;
    gl_Position = viewProjection * vec4(position, 1.0);
}
