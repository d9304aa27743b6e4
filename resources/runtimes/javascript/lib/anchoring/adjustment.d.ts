/**
 * The factors by which a stretch's subject and partner are taller than they were in the editor.
 * @typedef {{subject: number, partner: number}} Growth
 */
/**
 * How one stretch is changed to suit a place. It holds for the whole stretch, so nothing jumps.
 * @typedef {object} Adjustment
 * @property {boolean} mirrored Across the line.
 * @property {number} swing Degrees to the left, round the subject.
 * @property {number} reach The share of its distance from the subject that the camera keeps.
 */
/** @type {Readonly<Adjustment>} */
export const noAdjustment: Readonly<Adjustment>;
export function hasGrown({ subject, partner }: Growth): boolean;
export function adjusts({ mirrored, swing, reach }: Adjustment): boolean;
/** @type {(frame: FocusedFrame, by: Carry) => FocusedFrame} */
export const carried: (frame: FocusedFrame, by: Carry) => FocusedFrame;
/** One moment of a stretch, carried to its place and scaled to its actors, and seen from the subject's head. */
export class Sightline {
    /**
     * @param {FocusedFrame} baked In the project's space.
     * @param {Stretch} stretch
     * @param {Carry} carry
     * @param {Growth} growth
     */
    constructor(baked: FocusedFrame, stretch: Stretch, carry: Carry, growth: Growth);
    /** As it was baked, and then carried. */
    frame: FocusedFrame;
    partnerFeet: import("../format.js").Vec3;
    lineYaw: number;
    head: import("../format.js").Vec3;
    /** The radius that the eye needs, which is less for a small subject. */
    clearance: number;
    /** From the head to the eye. */
    offset: import("../format.js").Vec3;
    /** The factor by which the lens can open to make up for being drawn in. */
    get mostOpening(): number;
    /** From the head to the eye, before the camera is drawn in. @param {boolean} mirrored @param {number} swing */
    offsetFor(mirrored: boolean, swing: number): import("../format.js").Vec3;
    /**
     * Returns the frame, in which the subject keeps its place in the picture, or the mirror image of that place.
     * @param {Adjustment} adjustment
     * @returns {FocusedFrame}
     */
    adjusted({ mirrored, swing, reach }: Adjustment): FocusedFrame;
    #private;
}
/**
 * The factors by which a stretch's subject and partner are taller than they were in the editor.
 */
export type Growth = {
    subject: number;
    partner: number;
};
/**
 * How one stretch is changed to suit a place. It holds for the whole stretch, so nothing jumps.
 */
export type Adjustment = {
    /**
     * Across the line.
     */
    mirrored: boolean;
    /**
     * Degrees to the left, round the subject.
     */
    swing: number;
    /**
     * The share of its distance from the subject that the camera keeps.
     */
    reach: number;
};
import type { FocusedFrame } from "../format.js";
import type { Carry } from "../carry.js";
import type { Stretch } from "../format.js";
