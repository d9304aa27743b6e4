/** The view of a camera that the player turns. */
export class View {
    yaw: number;
    pitch: number;
    /** Whether the player's look or a lock turned the view in the latest frame. */
    steered: boolean;
    /**
     * Turns the view for one frame, by the player's look, a lock or the drift back behind the subject.
     * @param {Rig} rig
     * @param {RigInput} input
     * @param {Quat} tilt What the angles are measured from.
     * @param {number} subjectYaw
     * @param {Vec3} aimPoint
     */
    turn({ body, lens }: Rig, { view, waiting, lock, seconds, game }: RigInput, tilt: Quat, subjectYaw: number, aimPoint: Vec3): void;
    #private;
}
/**
 * The angles are measured from the tilt.
 */
export type PlayerView = {
    yaw: number;
    pitch: number;
    tilt: Quat;
};
import type { Rig } from "./rig.js";
import type { RigInput } from "./rig-run.js";
import type { Quat } from "./format.js";
import type { Vec3 } from "./format.js";
