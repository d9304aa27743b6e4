#version 330 core
// This file is prepended to every shader. All positions are relative to the eye, which keeps floats precise far from
// the origin.

uniform mat4 viewProjection;
uniform vec3 forward;
uniform float nearDepth;
uniform float perspective; // 1, or 0 for an orthographic view
uniform vec2 pictureSize;  // device pixels
uniform float pixelRatio;
uniform float pixelSpan;   // metres across a pixel: at a depth of 1 m, or anywhere if orthographic
uniform vec3 eye;
uniform vec3 eyePhase;     // the eye's position modulo 1 km, for patterns that repeat
uniform vec3 backdrop;     // the colour, in sRGB, that distant surfaces fade to

vec3 sightTo(vec3 position) { return perspective > 0.5 ? normalize(position) : forward; }
