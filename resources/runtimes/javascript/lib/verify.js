/** @import { Engine, Probe, Quat, Vec3 } from "./format.js" */
import { turnBetween } from "./rotation.js";
import { distance, length } from "./vector.js";

/** Engines on one line share a space. @type {Engine[][]} */
const families = [["gltf", "godot", "threejs"], ["unity", "babylon"], ["unreal"], ["blender"]];

/** @type {(exported: Engine, wanted: Engine) => string[]} */
export function engineProblems(exported, wanted) {
    const family = families.find((engines) => engines.includes(wanted));
    if (!family) return [`"${wanted}" is not an engine. Use one of: ${families.flat().join(", ")}.`];
    if (family.includes(exported)) return [];
    return [`The export is in the space of ${exported}, which is not that of ${wanted}. Export it for ${wanted}.`];
}

/**
 * Plays the probes in order, and names those that are out by more than 1 mm (and float32's error) or 0.05 degrees.
 * @type {<P extends Probe>(what: string, probes: P[], unit: number,
 *     play: (probe: P) => {position: Vec3, rotation?: Quat}) => string[]}
 */
export function probeProblems(what, probes, unit, play) {
    return probes.flatMap((probe) => {
        const { position, rotation } = play(probe);
        const metres = distance(position, probe.position) / unit;
        const angle = rotation && probe.rotation ? turnBetween(rotation, probe.rotation).angle : 0;
        if (metres <= 0.001 + (1e-6 * length(probe.position)) / unit && angle <= 0.05) return [];
        const error = `${(metres * 1000).toFixed(2)} mm and ${angle.toFixed(3)} degrees`;
        return [`${what} is out by ${error} at ${probe.time.toFixed(3)} s.`];
    });
}
