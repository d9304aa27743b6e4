// Runs in the browser. Builds the scene of fading.test.js in three.js.

import * as THREE from "three";
import * as railwright from "/runtime/railwright-three.js";

export const { applyFrame, worldOf } = railwright;

export function build(canvas, boxes) {
    const renderer = new THREE.WebGLRenderer({ canvas });
    const scene = new THREE.Scene().add(new THREE.HemisphereLight("white", "gray", 3));
    const [geometry, material] = [new THREE.BoxGeometry(), new THREE.MeshStandardMaterial({ color: "red" })];
    const kinds = {
        instance: new THREE.InstancedMesh(geometry, material, 2),
        packed: new THREE.BatchedMesh(2, 24, 36, material),
    };
    kinds.packed.addGeometry(geometry);
    const counts = { instance: 0, packed: 0 };
    for (const { name, x } of boxes) {
        const mesh = Object.assign(kinds[name] ?? new THREE.Mesh(geometry, material), { name });
        if (name === "packed") mesh.addInstance(0);
        if (name in kinds) mesh.setMatrixAt(counts[name]++, new THREE.Matrix4().makeTranslation(x, 1.5, 2));
        else mesh.position.set(x, 1.5, 2);
        scene.add(mesh);
    }
    const fragmentShader = "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }";
    const body = new THREE.Mesh(geometry, new THREE.ShaderMaterial({ fragmentShader }));
    const player = new THREE.Group().add(body);
    body.position.y = 1.5;
    scene.add(player);
    const newCamera = () => new THREE.PerspectiveCamera(50, canvas.width / canvas.height);
    const draw = (camera) => renderer.render(scene, camera);
    const hooks = () => [material, body.material].flatMap((each) => Object.keys({ ...each, ...each.uniforms }));
    return { scene, player, newCamera, draw, hooks };
}
