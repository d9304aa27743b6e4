// Reads the files that the benchmarks left in the folder that the first argument names.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as three from "three";

/** @param {string} name */
export const bytes = (name) => Uint8Array.from(readFileSync(join(process.argv[2], name))).buffer;

/** Returns the field of pillars that has about so many triangles. @param {number} triangles */
export function fieldGeometry(triangles) {
    const glb = bytes(`field-${triangles}.glb`);
    const jsonLength = new DataView(glb).getUint32(12, true);
    const [positions, indices] = JSON.parse(new TextDecoder().decode(glb.slice(20, 20 + jsonLength))).bufferViews;
    const view = (Type, { byteOffset = 0, byteLength }) => new Type(glb, 28 + jsonLength + byteOffset, byteLength / 4);
    const geometry = new three.BufferGeometry();
    geometry.setAttribute("position", new three.BufferAttribute(view(Float32Array, positions), 3));
    geometry.setIndex(new three.BufferAttribute(view(Uint32Array, indices), 1));
    return geometry;
}
