/** Gives the height at which a camera takes its subject's feet to be, so that a jump does not bob the view. */
export class HeightFollower {
    /** Follows a subject that stands at a height, with nothing to catch up. @param {number} feet */
    rest(feet: number): number;
    /**
     * Returns the height after a frame. The damping never lags by more than the subject is tall, so a long fall stays
     * in the picture.
     * @param {Body} body
     * @param {number} feet
     * @param {number} tall
     * @param {number} seconds
     */
    step(body: Body, feet: number, tall: number, seconds: number): number;
    /** @param {number} metres */
    raise(metres: number): void;
    #private;
}
import type { Body } from "./format.js";
