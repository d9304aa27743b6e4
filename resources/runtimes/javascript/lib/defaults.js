/** @import { CameraData } from "./format.js" */

import { zero } from "./vector.js";

const noCurves = { fov: [], roll: [], yaw: [], pitch: [], screenX: [], screenY: [], focus: [] };
const added = {
    body: { verticalDamping: 0, guide: "", pairing: [], minPitch: -70, maxPitch: 30, shoulder: 0, recentre: 0 },
    aim: { group: [], targets: [] },
    collision: { minDistance: 0 },
    lens: { fStop: 0, focus: 0 },
};

/**
 * Returns a camera with a value for each field that the first release's exports lack. A game may construct either a
 * LiveCamera or a Rig from such a camera, so both of them call this.
 * @type {(camera: CameraData) => CameraData}
 */
export const withDefaults = (camera) => ({
    ...camera,
    body: { ...added.body, ...camera.body },
    aim: { ...added.aim, ...camera.aim },
    collision: { ...added.collision, ...camera.collision },
    lens: { ...added.lens, ...camera.lens },
    bounds: camera.bounds ?? { size: zero, position: zero, yaw: 0 },
    curves: camera.curves ?? noCurves,
    remembers: camera.remembers ?? true,
});
