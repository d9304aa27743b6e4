/**
 * Returns a camera with a value for each field that the first release's exports lack. A game may construct either a
 * LiveCamera or a Rig from such a camera, so both of them call this.
 * @type {(camera: CameraData) => CameraData}
 */
export const withDefaults: (camera: CameraData) => CameraData;
import type { CameraData } from "./format.js";
