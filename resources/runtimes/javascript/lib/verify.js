/** @import { Engine, Probe, Quat, Vec3 } from "./format.js" */
import { turnBetween } from "./rotation.js";
import { spaceOfEngine } from "./settings.js";
import { distance, length } from "./vector.js";

/** @type {(exported: Engine, wanted: Engine) => string[]} */
export function engineProblems(exported, wanted) {
    const space = spaceOfEngine.get(wanted);
    if (!space) return [`"${wanted}" is not an engine. Use one of: ${[...spaceOfEngine.keys()].join(", ")}.`];
    if (space === spaceOfEngine.get(exported)) return [];
    return [`The export is in the space of ${exported}, which is not that of ${wanted}. Export it for ${wanted}.`];
}

/**
 * Plays the probes in order, and returns a message for each one that is out by more than 1 mm (plus float32's rounding
 * error) or 0.05 degrees.
 * @type {<P extends Probe>(what: string, probes: P[], unit: number,
 *     play: (probe: P) => {position: Vec3, rotation?: Quat}) => string[]}
 */
export function probeProblems(what, probes, unit, play) {
    return probes.flatMap((probe) => {
        if (probe.guard) return []; // Some stored exports have such probes, which are wrong on purpose.
        const { position, rotation } = play(probe);
        const metres = distance(position, probe.position) / unit;
        const angle = rotation && probe.rotation ? turnBetween(rotation, probe.rotation).angle : 0;
        if (metres <= 0.001 + (1e-6 * length(probe.position)) / unit && angle <= 0.05) return [];
        const error = `${(metres * 1000).toFixed(2)} mm and ${angle.toFixed(3)} degrees`;
        return [`${what} is out by ${error} at ${probe.time.toFixed(3)} s.`];
    });
}
