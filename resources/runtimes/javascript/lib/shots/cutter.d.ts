/**
 * Decides when a conversation cuts, and to whom at what size. It is never told how long a line will be, so it waits a
 * moment before it goes to a new speaker, and a line that is over by then has no shot.
 */
export class Cutter {
    /** The first shot establishes the scene, unless the game has asked for another. @param {Talk} talk */
    constructor({ speaker, shot }: Talk);
    shotAge: number;
    /** The present shot. @type {ShotWish} */
    wish: ShotWish;
    /**
     * Advances by a frame, and returns the shot to cut to, if it is time for one.
     * @param {Talk} talk
     * @param {number} partner
     * @param {number} seconds
     * @param {{pace: number, closeness: number}} style
     */
    step({ party, speaker, shot }: Talk, partner: number, seconds: number, { pace, closeness }: {
        pace: number;
        closeness: number;
    }): ShotWish | undefined;
    /** Returns the present shot again, for a camera that has lost its picture, unless that would cut too soon. */
    retake(): ShotWish | undefined;
    #private;
}
/**
 * The shot to cut to.
 */
export type ShotWish = {
    size: ShotSize;
    subject: number;
    wasAsked?: boolean;
};
import type { Talk } from "./talk.js";
import type { ShotSize } from "./shot-sizes.js";
