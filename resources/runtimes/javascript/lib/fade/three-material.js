/** @import { Material, ShaderMaterial } from "three" */
/** @import { FadeOf } from "./fader.js" */

import { replaceHooks } from "./hooks.js";
import { fadingPixels, fadingVertices, mostCopies, uniformNames } from "./shader.js";

const findOrigin = `vec4 own = vec4(0.0, 0.0, 0.0, 1.0);
    #ifdef USE_INSTANCING
    own = instanceMatrix * own;
    #endif
    #if defined(USE_BATCHING) && defined(RAILWRIGHT_BATCHES)
    own = getBatchingMatrix(getIndirectIndex(gl_DrawID)) * own;
    #endif
    vec3 origin = (modelMatrix * own).xyz;`;

/**
 * A material keeps its uniforms while it has programs both with and without the added code, so these must last too.
 * @type {WeakMap<Material, Record<string, {value: Float32Array}>>}
 */
const uniformsByMaterial = new WeakMap();

/** @param {Material} material */
function uniformsOf(material) {
    const uniforms = uniformsByMaterial.get(material) ?? {
        railwrightFade: { value: Float32Array.of(1, 0, 0) },
        railwrightLens: { value: Float32Array.of(1, 1) },
        railwrightCopies: { value: new Float32Array(4 * mostCopies) },
    };
    uniformsByMaterial.set(material, uniforms);
    return uniforms;
}

/**
 * Adds fading to a material of three.js, and returns a function that takes it out again.
 * @param {Material} material
 * @param {FadeOf} fadeOf
 */
export function patchThreeMaterial(material, fadeOf) {
    if ("isRawShaderMaterial" in material) return () => {};
    const uniforms = uniformsOf(material);
    const { onBeforeCompile, onBeforeRender, customProgramCacheKey } = material;
    const restore = replaceHooks(material, {
        // The default key is the text of `onBeforeCompile`, which is about to be the same for every material.
        customProgramCacheKey: () => `${customProgramCacheKey.call(material)} railwright ${onBeforeCompile}`,
        onBeforeCompile(shader, renderer) {
            onBeforeCompile.call(material, shader, renderer);
            Object.assign(shader.uniforms, uniforms);
            // A game may have copied this hook from a material that was being faded.
            if (shader.fragmentShader.includes("railwrightSeen")) return;
            const batches = shader.vertexShader.includes("batching_pars_vertex") ? "#define RAILWRIGHT_BATCHES\n" : "";
            shader.vertexShader = fadingVertices(batches + shader.vertexShader, findOrigin);
            shader.fragmentShader = fadingPixels(shader.fragmentShader);
        },
        onBeforeRender(renderer, scene, camera, geometry, mesh, group) {
            onBeforeRender.call(material, renderer, scene, camera, geometry, mesh, group);
            const { opacity, distance, copies } = fadeOf(camera, mesh);
            const [fade, lens] = [uniforms.railwrightFade.value, camera.projectionMatrix.elements];
            const isSame = fade[0] === opacity && fade[1] === Math.fround(distance) && fade[2] + copies.length === 0;
            fade.set([opacity, distance, copies.length / 4]);
            uniforms.railwrightLens.value.set([lens[0], lens[5]]);
            uniforms.railwrightCopies.value.set(copies);
            const compiled = /** @type {{uniforms?: object}} */ (renderer.properties.get(material));
            Object.assign(compiled.uniforms ?? {}, uniforms);
            // The renderer sends uniforms only after a change of material or of program.
            if (!isSame) renderer.state.useProgram(/** @type {WebGLProgram} */ (/** @type {unknown} */ (null)));
        },
    });
    material.needsUpdate = true;
    return () => {
        restore();
        for (const name of uniformNames) delete (/** @type {ShaderMaterial} */ (material).uniforms?.[name]);
        material.needsUpdate = true;
    };
}
