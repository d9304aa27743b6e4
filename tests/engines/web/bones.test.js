import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import validator from "gltf-validator";
import { AnimationMixer, Vector3 } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Errors, data, gap, readBytes, root } from "./support.js";

const { poses } = data("bones.json");

// Node cannot decode images, and bones need none.
const loader = new GLTFLoader()
    .setMeshoptDecoder(MeshoptDecoder)
    .register(() => ({ name: "no textures", loadTexture: () => Promise.resolve(null) }));

for (const name of ["mannequin.glb", "knight.glb", "knight_meshopt.glb", "fox.glb", "cabinet.glb"]) {
    const own = poses.filter(({ path }) => path.endsWith(`/${name}`));
    const skip = own.length === 0 && "the shared models are absent";
    test(`the bones of ${name} are within 1 mm of where three.js has them`, { skip }, async (t) => {
        const { scene, animations, parser } = await loader.parseAsync(readBytes(own[0].path).buffer, "");
        const objects = await parser.getDependencies("node");
        const errors = new Errors({ mm: 1 });
        const mixer = new AnimationMixer(scene);
        for (const { clip, time, nodes } of own) {
            mixer.stopAllAction().clipAction(animations[clip]).play();
            mixer.setTime(time);
            parser.json.nodes.forEach((node, index) => {
                if (!node.name) return;
                const expected = objects[index].getWorldPosition(new Vector3());
                const namesakes = nodes.filter((ours) => ours.name === node.name);
                const gaps = namesakes.map((ours) => gap(ours.position, expected));
                errors.add("mm", 1000 * Math.min(...gaps), `${node.name} at ${time} s of clip ${clip}`);
            });
        }
        errors.report(t);
    });
}

test("the Khronos validator finds no error or warning in the mannequin", async () => {
    const { issues } = await validator.validateBytes(readBytes(join(root, "resources/samples/files/mannequin.glb")));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity <= 1), []);
});
