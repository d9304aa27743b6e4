/** @import { Carry } from "../carry.js" */
/** @import { FocusedFrame, Stretch } from "../format.js" */

import { above } from "../bodies/mount.js";
import { clamp, degrees, halfSize, nearRadiusOf, widen } from "../numbers.js";
import { anglesOf, heading, inverse, multiply, pitchOf, rotate, rotationOf, turn, yawOf } from "../rotation.js";
import { across, addScaled, dot, length, scale, sub, unit, worldUp } from "../vector.js";
import { lineAt } from "./stretch.js";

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
export const noAdjustment = { mirrored: false, swing: 0, reach: 1 };

/** How far a lens opens, in vertical degrees, to keep the subject's size as the camera is drawn in. */
const widestDrawnInFov = 70;
const nearShare = 0.6; // The near plane comes in, so that a wall may be brushed between samples.

/** @param {Growth} growth */
export const hasGrown = ({ subject, partner }) => Math.abs(subject - 1) + Math.abs(partner - 1) >= 1e-4;

/** @param {Adjustment} adjustment */
export const adjusts = ({ mirrored, swing, reach }) => mirrored || swing !== 0 || reach !== 1;

/** @type {(frame: FocusedFrame, by: Carry) => FocusedFrame} */
export const carried = (frame, by) => ({
    ...frame,
    position: by.point(frame.position),
    rotation: multiply(by.rotation, frame.rotation),
});

/** One moment of a stretch, carried to its place and scaled to its actors, and seen from the subject's head. */
export class Sightline {
    #aimedOffset; // An offset for which the frame's rotation is right.
    #bakedMetres; // From the head to the eye, before scaling.
    #zoom = 1; // The factor by which scaling widens the lens.

    /**
     * @param {FocusedFrame} baked In the project's space.
     * @param {Stretch} stretch
     * @param {Carry} carry
     * @param {Growth} growth
     */
    constructor(baked, stretch, carry, growth) {
        const { eyeHeight, partnerShown } = stretch;
        const line = lineAt(stretch, baked.time);
        const feet = carry.point(line.position);
        /** As it was baked, and then carried. */
        this.frame = carried(baked, carry);
        this.partnerFeet = carry.point(line.toward);
        this.lineYaw = yawOf(unit(across(sub(this.partnerFeet, feet), worldUp)), carry.yaw);
        this.head = above(feet, eyeHeight * growth.subject);
        /** The radius that the eye needs, which is less for a small subject. */
        this.clearance = nearRadiusOf(this.frame) * Math.min(growth.subject, 1);

        const bakedOffset = (this.#aimedOffset = above(sub(this.frame.position, feet), -eyeHeight));
        this.#bakedMetres = Math.max(length(bakedOffset), 1e-6);
        /** From the head to the eye. */
        this.offset = scale(bakedOffset, growth.subject);
        if (partnerShown === "inFront") {
            // The camera stays at the partner's shoulder, and the lens keeps the subject's size.
            const y = growth.partner * (eyeHeight + bakedOffset.y) - growth.subject * eyeHeight;
            this.offset = { ...scale(bakedOffset, Math.max(growth.partner, 1)), y };
            this.#zoom = (growth.subject * this.#bakedMetres) / Math.max(length(this.offset), 1e-6);
        } else if (partnerShown === "beside") {
            // The picture is set by the taller, and grows downwards by as much as the other falls short.
            const taller = Math.max(growth.subject, growth.partner);
            const picture = 2 * this.#bakedMetres * halfSize(baked.fovVertical);
            const shortfall = Math.abs(growth.subject - growth.partner) * eyeHeight;
            const rise = (taller - growth.subject) * eyeHeight;
            this.offset = above(scale(bakedOffset, Math.max(taller, 1) + shortfall / picture), rise);
            this.#aimedOffset = this.offset;
        }
    }

    /** The factor by which the lens can open to make up for being drawn in. */
    get mostOpening() {
        return Math.max(halfSize(widestDrawnInFov) / (halfSize(this.frame.fovVertical) * this.#zoom), 1);
    }

    /** From the head to the eye, before the camera is drawn in. @param {boolean} mirrored @param {number} swing */
    offsetFor(mirrored, swing) {
        const [{ offset }, left] = [this, heading(this.lineYaw + 90)];
        return rotate(turn(worldUp, swing), mirrored ? addScaled(offset, left, -2 * dot(offset, left)) : offset);
    }

    /**
     * Returns the frame, in which the subject keeps its place in the picture, or the mirror image of that place.
     * @param {Adjustment} adjustment
     * @returns {FocusedFrame}
     */
    adjusted({ mirrored, swing, reach }) {
        const { frame, offset } = this;
        const opening = this.#zoom * Math.min(1 / reach, this.mostOpening);
        const seen = rotate(inverse(frame.rotation), scale(this.#aimedOffset, -1));
        /** @type {(aside: number, fov: number) => number} */
        const turnToKeep = (aside, fov) => {
            const slope = clamp(aside / Math.max(-seen.z, 1e-6), -halfSize(fov), halfSize(fov));
            return degrees(Math.atan(slope * opening) - Math.atan(slope));
        };
        let { yaw, pitch, roll } = anglesOf(frame.rotation);
        yaw += turnToKeep(seen.x, frame.fovHorizontal);
        pitch += pitchOf(this.#aimedOffset) - pitchOf(offset) - turnToKeep(seen.y, frame.fovVertical);
        if (mirrored) [yaw, roll] = [2 * this.lineYaw - yaw, -roll];

        const result = {
            ...frame,
            position: addScaled(this.head, this.offsetFor(mirrored, swing), reach),
            rotation: rotationOf(yaw + swing, pitch, roll),
            fovVertical: widen(frame.fovVertical, opening),
            fovHorizontal: widen(frame.fovHorizontal, opening),
            focusDistance: (frame.focusDistance * length(offset) * reach) / this.#bakedMetres,
        };
        result.near *= (nearShare * this.clearance) / nearRadiusOf(result);
        return result;
    }
}
