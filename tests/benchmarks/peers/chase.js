// Times a chase camera with collision behind the same runner through the same pillars: our ES module's, and one made
// with the camera-controls package, with three.js's own ray casts and with three-mesh-bvh's.

import CameraControls from "camera-controls/dist/camera-controls.module.js";
import * as three from "three";
import { acceleratedRaycast, MeshBVH } from "three-mesh-bvh";
import { applyFrame, worldOf } from "../../../resources/runtimes/javascript/railwright-three.js";
import { parse } from "../../../resources/runtimes/javascript/railwright.js";
import { bytes, fieldGeometry } from "./work.js";

const seconds = 1 / 60;

function ours(shots, level, camera) {
    const chase = shots.camera("Chase");
    chase.world = worldOf(level);
    return ({ position, forward }) => applyFrame(camera, chase.step(position, forward, seconds));
}

function theirs(shots, level, camera, withTree) {
    if (withTree) {
        level.geometry.boundsTree = new MeshBVH(level.geometry);
        level.raycast = acceleratedRaycast;
    }
    globalThis.DOMRect = class {}; // The package makes two of these for mouse input, even where there is no page.
    CameraControls.install({ THREE: three });
    const controls = new CameraControls(camera);
    controls.colliderMeshes = [level];
    const { body, aimHeight } = shots.data.cameras[0];
    return ({ position: { x, y, z }, forward }) => {
        const [backX, backZ] = [x - forward.x * body.distance, z - forward.z * body.distance];
        controls.normalizeRotations().setLookAt(backX, y + body.height, backZ, x, y + aimHeight, z, true);
        controls.update(seconds);
    };
}

/** The least time of several runs, in nanoseconds for each frame. @param {string} name */
export function measureChase(name) {
    const isOurs = !name.startsWith("controls");
    const shots = parse(new TextDecoder().decode(bytes(`chase-${isOurs ? name : "snap"}.json`)));
    const level = new three.Mesh(fieldGeometry(20000), new three.MeshBasicMaterial({ side: three.DoubleSide }));
    const camera = new three.PerspectiveCamera(50, 16 / 9, 0.1, 1000);
    const step = isOurs ? ours(shots, level, camera) : theirs(shots, level, camera, name === "controlsBvh");
    const hero = shots.subject("Hero");
    const frames = Math.floor(shots.take("Chase").duration / seconds);
    const places = Array.from({ length: frames }, (_, frame) => hero.placeAt(frame * seconds));
    let least = Infinity;
    for (let run = 0; run < (name === "controls" ? 1 : 15); ++run) {
        const start = performance.now();
        places.forEach(step);
        least = Math.min(least, ((performance.now() - start) * 1e6) / frames);
    }
    if (!(camera.position.distanceTo(places.at(-1).position) < 10)) throw new Error(`${name} lost the runner.`);
    return [{ name: `chase/${name}`, time: least }];
}
