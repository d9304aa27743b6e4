/** @import { Framer } from "./aim.js" */
/** @import { AimTarget, Quat, Vec3 } from "./format.js" */

import { keepLooking, lookAlong } from "./aim.js";
import { eased, LevelTurn } from "./easing.js";
import { mix } from "./numbers.js";
import { forwardOf, rotationOf } from "./rotation.js";
import { addScaled, distance, dot, lerp, sub, unit } from "./vector.js";

/** The metres at which a camera focuses when it aims at nothing and has no subject. */
export const usualFocus = 10;
const nearestFocus = 0.01;

/** @typedef {{rotation: Quat, target?: Vec3, distance: number}} Look Which way a camera looks, and at what. */

/**
 * What an aim track needs to know about its camera in one frame.
 * @typedef {object} TrackInput
 * @property {number} time
 * @property {number} seconds
 * @property {Vec3} eye
 * @property {Vec3} up
 * @property {Quat} alongPath
 * @property {(target: AimTarget) => Vec3} pointOf Where a target is now.
 * @property {Framer} framer
 */

/** @typedef {{index: number, turn: LevelTurn, last?: {toTarget: Vec3, rotation: Quat}}} Memory */

/** Plays an aim track, which hands a camera's look from one target to the next. */
export class AimTrackPlayer {
    /** For the latest three targets, which is enough for two turns that overlap. @type {Memory[]} */
    #memories = [];

    /**
     * Returns `look`, turned towards each target whose time has come.
     * @param {AimTarget[]} targets
     * @param {Look} look
     * @param {TrackInput} input
     */
    step(targets, look, input) {
        const weights = targets
            .filter(({ time }) => time <= input.time + 1e-9)
            .map(({ time, blend }) => (blend > 0 ? eased((input.time - time) / blend) : 1));
        /** @param {Look} of */
        const pointOf = (of) => of.target ?? addScaled(input.eye, forwardOf(of.rotation), of.distance);
        const first = weights.map((weight, index) => weight === 1 && !targets[index].focusOnly).lastIndexOf(true);
        let turns = 0;
        for (const [index, weight] of weights.entries()) {
            const target = targets[index];
            if (!target.focusOnly) ++turns;
            if (index < first) continue;
            if (target.focusOnly) {
                // A lens is sharp on a plane, so what counts for a target off its axis is the depth.
                const depth = dot(sub(input.pointOf(target), input.eye), forwardOf(look.rotation));
                look = { ...look, distance: mix(look.distance, Math.max(depth, nearestFocus), weight) };
                continue;
            }
            const memory = this.#memoryOf(turns);
            const next = this.#lookAt(target, memory, look.distance, input);
            if (weight === 1) {
                look = next;
                continue;
            }
            const { yaw, pitch, roll } = memory.turn.between(look.rotation, next.rotation, weight);
            look = {
                rotation: rotationOf(yaw, pitch, roll),
                target: lerp(pointOf(look), pointOf(next), weight),
                distance: mix(look.distance, next.distance, weight),
            };
        }
        return look;
    }

    /** @param {number} index */
    #memoryOf(index) {
        if (this.#memories[index % 3]?.index !== index) this.#memories[index % 3] = { index, turn: new LevelTurn() };
        return this.#memories[index % 3];
    }

    /**
     * @param {AimTarget} target
     * @param {Memory} memory
     * @param {number} distanceBefore
     * @param {TrackInput} input
     * @returns {Look}
     */
    #lookAt(target, memory, distanceBefore, { eye, up, seconds, alongPath, pointOf, framer }) {
        if (target.type === "path") return { rotation: alongPath, distance: distanceBefore };
        const point = pointOf(target);
        const toTarget = unit(sub(point, eye), forwardOf(alongPath));
        const { last } = memory;
        const forward = last && framer.advance(forwardOf(last.rotation), last.toTarget, toTarget, seconds);
        const rotation =
            last && forward
                ? keepLooking(last.rotation, forward, up, seconds)
                : lookAlong(framer.onPlace(toTarget), up);
        memory.last = { toTarget, rotation };
        return { rotation, target: point, distance: distance(point, eye) };
    }
}
