/** @import { Material } from "@babylonjs/core/Materials/material.js" */
/** @import { MaterialDefines } from "@babylonjs/core/Materials/materialDefines.js" */
/** @import { FadeOf } from "./fader.js" */

import { replaceHooks } from "./hooks.js";
import { fadingPixels, fadingVertices, uniformNames } from "./shader.js";

const glsl = 0;

/** Only `main` has an instance's matrix, so the instance's origin is handed out of there. @param {string} code */
function withFadingVertices(code) {
    const end = code.lastIndexOf("}");
    const handing = `${code.slice(0, end)}railwrightOrigin = finalWorld[3].xyz;\n}`;
    const declared = handing.replace(/\bvoid\s+main\s*\(/, "vec3 railwrightOrigin;\n$&");
    return fadingVertices(declared, "vec3 origin = railwrightOrigin;");
}

/**
 * Adds fading to a standard or a PBR material of Babylon.js, and returns a function that takes it out again.
 * @param {Material} material
 * @param {FadeOf} fadeOf
 */
export function patchBabylonMaterial(material, fadeOf) {
    const scene = material.getScene();
    const isKnown = "_maxSimultaneousLights" in material && /^(Standard|PBR|Custom)/.test(material.getClassName());
    if (!isKnown || material.shaderLanguage !== glsl || Reflect.get(scene.getEngine(), "webGLVersion") < 2)
        return () => {};

    /** @type {Set<MaterialDefines>} */
    const defined = new Set();
    const resolve = material.customShaderNameResolve;
    const restore = replaceHooks(material, {
        customShaderNameResolve(name, uniforms, buffers, samplers, defines, attributes, options = {}) {
            name = resolve?.call(material, name, uniforms, buffers, samplers, defines, attributes, options) ?? name;
            uniforms.push(...uniformNames);
            // Shaders are shared by their defines, so this one keeps the added code from other materials.
            const own = /** @type {MaterialDefines} */ (defines);
            defined.add(Object.assign(own, { RAILWRIGHT_FADES: true }));
            own.rebuild();
            const { processFinalCode } = options;
            options.processFinalCode = (stage, given) => {
                const code = processFinalCode?.(stage, given) ?? given;
                return stage === "vertex" ? withFadingVertices(code) : fadingPixels(code);
            };
            return name;
        },
    });
    const observer = material.onBindObservable.add((mesh) => {
        const { opacity, distance, copies } = fadeOf(scene.activeCamera, mesh);
        const [effect, lens] = [material.getEffect(), scene.getProjectionMatrix().m];
        effect?.setFloat3("railwrightFade", opacity, distance, copies.length / 4);
        effect?.setFloat2("railwrightLens", lens[0], lens[5]);
        if (copies.length > 0) effect?.setArray4("railwrightCopies", copies);
    });
    material.markDirty(true);
    return () => {
        restore();
        for (const defines of defined) {
            Reflect.deleteProperty(defines, "RAILWRIGHT_FADES");
            defines.rebuild();
        }
        material.markDirty(true);
        // The shader that has the added code is drawn with until the plain one is ready, and still needs its uniforms.
        scene.executeWhenReady(() => material.onBindObservable.remove(observer));
    };
}
