// The GLSL that is added to a game's own shaders. It fades by an ordered dither, as the editor does, which needs no
// sorting and leaves a material's blending as it is.

/** The most instances of one mesh that can be faded at once. */
export const mostCopies = 32;

export const uniformNames = ["railwrightFade", "railwrightLens", "railwrightCopies"];

/** Runs code after a shader's `main`. @type {(shader: string, declarations: string, code: string) => string} */
const afterMain = (shader, declarations, code) =>
    `${shader.replace(/\bvoid\s+main\s*\(/, "void railwrightMain(")}
${declarations}
void main() {
railwrightMain();
${code}
}`;

/**
 * `railwrightFade` holds the mesh's opacity, the fade distance and the number of copies. `railwrightLens` holds the
 * first two numbers on the projection's diagonal.
 * @param {string} shader
 * @param {string} findOrigin Code that declares `origin`, which is that of the instance that is being drawn.
 */
export const fadingVertices = (shader, findOrigin) =>
    afterMain(
        shader,
        `uniform vec3 railwrightFade;
        uniform vec2 railwrightLens;
        uniform vec4 railwrightCopies[${mostCopies}];
        out vec4 railwrightSeen;`,
        `${findOrigin}
        float left = railwrightFade.x;
        for (int copy = 0; copy < int(railwrightFade.z); ++copy)
            if (distance(origin, railwrightCopies[copy].xyz) < 1e-3 + 1e-6 * length(origin))
                left = min(left, railwrightCopies[copy].w);
        vec3 fromEye = vec3(gl_Position.xy / railwrightLens, gl_Position.w);
        railwrightSeen = vec4(railwrightFade.y > 0.0 ? fromEye / railwrightFade.y : vec3(1.0), left);`,
    );

/** The opacity by distance is that of `nearOpacity` in fading.js. @param {string} shader */
export const fadingPixels = (shader) =>
    afterMain(
        shader,
        "in vec4 railwrightSeen;",
        `ivec2 at = ivec2(gl_FragCoord.xy);
        int rank = 0;
        for (int bit = 0; bit < 3; ++bit) rank = 4 * rank + 2 * (((at.x ^ at.y) >> bit) & 1) + ((at.y >> bit) & 1);
        float whole = clamp(1.5 * length(railwrightSeen.xyz) - 0.5, 0.0, 1.0);
        if (railwrightSeen.w * whole < (float(rank) + 0.5) / 64.0) discard;`,
    );
