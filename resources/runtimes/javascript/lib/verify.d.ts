export function engineProblems(exported: Engine, wanted: Engine): string[];
export function probeProblems<P extends Probe>(what: string, probes: P[], unit: number, play: (probe: P) => {
    position: Vec3;
    rotation?: Quat;
}): string[];
import type { Engine } from "./format.js";
import type { Probe } from "./format.js";
import type { Vec3 } from "./format.js";
import type { Quat } from "./format.js";
