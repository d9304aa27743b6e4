/** The time for which a boom has been blocked. */
export class Grace {
    blockedFor: number;
    /**
     * Follows a frame, and returns whether the camera should react. The camera reacts once an obstacle has hidden the
     * subject for longer than the grace period.
     * @param {Boom} boom
     * @param {boolean} touched
     * @param {number} grace
     * @param {number} seconds
     */
    isOutlasted(boom: Boom, touched: boolean, grace: number, seconds: number): boolean;
}
/** How far out along its boom a camera is. */
export class BoomShare {
    /**
     * @param {number} lettingOut The stiffness with which the camera goes back out.
     * @param {number} doubt The share of the boom that a prediction always leaves, for each second that it looks ahead.
     */
    constructor(lettingOut?: number, doubt?: number);
    /** The fraction of the boom's length that the camera is moving towards. */
    goal: number;
    /** One for the boom as it is, and one for each time at which it is foreseen. */
    graces: Grace[];
    /** The fraction of the boom's length at which the camera is. */
    get value(): number;
    /** Puts the camera at rest at a distance along the boom. @param {Boom} boom @param {number} metres */
    land(boom: Boom, metres: number): void;
    /**
     * A pause has no time in which to ease, so turning lets the camera back out, by the whole boom in 90 degrees.
     * @param {Boom} last
     * @param {Boom} boom
     * @param {number} reach
     */
    letOutByTurning(last: Boom, boom: Boom, reach: number): void;
    /**
     * Eases the camera along the boom. The camera pulls in quickly to the smallest present or predicted clearance,
     * waits until the obstacle has passed, and then moves back out slowly.
     * @param {Boom} last
     * @param {Boom} boom
     * @param {number} reach
     * @param {number} grace
     * @param {number} seconds
     */
    ease(last: Boom, boom: Boom, reach: number, grace: number, seconds: number): void;
    #private;
}
import type { Boom } from "./boom.js";
