// Runs in the browser. Builds the scene of fading.test.js in Babylon.js.

import { FreeCamera } from "/node_modules/@babylonjs/core/Cameras/freeCamera.js";
import { Engine } from "/node_modules/@babylonjs/core/Engines/engine.js";
import { HemisphericLight } from "/node_modules/@babylonjs/core/Lights/hemisphericLight.js";
import { PBRMaterial } from "/node_modules/@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { StandardMaterial } from "/node_modules/@babylonjs/core/Materials/standardMaterial.js";
import { Matrix, Vector3 } from "/node_modules/@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "/node_modules/@babylonjs/core/Meshes/Builders/boxBuilder.js";
import "/node_modules/@babylonjs/core/Meshes/instancedMesh.js";
import "/node_modules/@babylonjs/core/Meshes/thinInstanceMesh.js";
import { TransformNode } from "/node_modules/@babylonjs/core/Meshes/transformNode.js";
import { Scene } from "/node_modules/@babylonjs/core/scene.js";
import * as railwright from "/runtime/railwright-babylon.js";

export const { applyFrame, worldOf } = railwright;

export function build(canvas, boxes) {
    const scene = new Scene(new Engine(canvas, false));
    scene.clearColor.set(0, 0, 0, 1);
    new HemisphericLight("Sky", new Vector3(0, 1, 1), scene);
    const material = Object.assign(new PBRMaterial("Red", scene), { metallic: 0, roughness: 1 });
    material.albedoColor.set(1, 0, 0);
    for (const { name, x } of boxes) {
        const first = name === "plain" ? undefined : scene.getMeshByName(name);
        const mesh = name === "instance" && first ? first.createInstance(name) : (first ?? CreateBox(name, {}, scene));
        if (!first) mesh.material = material;
        if (name === "packed") mesh.thinInstanceAdd(Matrix.Translation(x, 1.5, 2));
        else mesh.position.set(x, 1.5, 2);
    }
    const [player, body] = [new TransformNode("Player", scene), CreateBox("Body", {}, scene)];
    Object.assign(body, { parent: player, material: new StandardMaterial("Green", scene) }).position.y = 1.5;
    body.material.diffuseColor.set(0, 1, 0);
    body.material.specularColor.set(0, 0, 0);
    body.material.freeze();
    const newCamera = () => new FreeCamera("Camera", Vector3.Zero(), scene);
    async function draw(camera) {
        scene.activeCamera = camera;
        scene.render();
        await scene.whenReadyAsync();
        scene.render();
    }
    const hooks = () =>
        [material, body.material].map((each) => [each.customShaderNameResolve, each.onBindObservable.hasObservers()]);
    return { scene, player, newCamera, draw, hooks };
}
