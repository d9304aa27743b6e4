export function eased(progress: number, curve?: BlendCurve): number;
/**
 * Interpolates an angle over the frames of one blend. It begins by going the short way round, and keeps to that
 * direction even if the two angles come to be more than half a turn apart.
 */
export class AngleBlend {
    /** @param {number} from @param {number} to @param {number} weight */
    between(from: number, to: number, weight: number): number;
    #private;
}
/** Interpolates a rotation as a tripod's head would turn, so that a level horizon stays level throughout. */
export class LevelTurn {
    /** @param {Quat} from @param {Quat} to @param {number} weight */
    between(from: Quat, to: Quat, weight: number): {
        yaw: number;
        pitch: number;
        roll: number;
    };
    #private;
}
import type { BlendCurve } from "./format.js";
import type { Quat } from "./format.js";
