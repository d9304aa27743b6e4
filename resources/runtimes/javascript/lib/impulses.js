/** @import { FocusedFrame, Vec3 } from "./format.js" */
/** @import { ProjectWorld } from "./world.js" */

import { nearRadiusOf } from "./numbers.js";
import { multiply, rotate, rotationOf } from "./rotation.js";
import { noise } from "./shake.js";
import { distance, scale, vec } from "./vector.js";
import { travel } from "./world.js";

const hertz = 11;
const mostImpulses = 8;

/**
 * A jolt from something that happens in the world, such as an explosion.
 * @typedef {object} Impulse
 * @property {Vec3} position
 * @property {number} strength The largest angle.
 * @property {number} move The most metres by which the jolt moves a camera.
 * @property {number} radius
 * @property {number} duration
 * @property {number} time
 */

/** The latest few impulses. Adding one more replaces the one that ends first. */
export class Impulses {
    /** @type {Impulse[]} */
    #impulses = [];

    /** @param {Impulse} impulse */
    add(impulse) {
        const ends = this.#impulses.map(({ time, duration }) => time + duration);
        this.#impulses[ends.length < mostImpulses ? ends.length : ends.indexOf(Math.min(...ends))] = impulse;
    }

    /**
     * Returns a frame that is jolted by each impulse that is going on, but not into the world.
     * @param {FocusedFrame} frame
     * @param {number} now
     * @param {number} size Multiplies the sizes of the impulses.
     * @param {ProjectWorld} [world]
     */
    shaken(frame, now, size, world) {
        const eye = frame.position;
        for (const { position: source, strength, move, radius, duration, time } of this.#impulses) {
            const age = now - time;
            const closeness = 1 - distance(eye, source) / radius;
            if (age <= 0 || age >= duration || closeness <= 0 || size === 0) continue;
            const share = size * closeness ** 2 * (3 - 2 * closeness) * (1 - age / duration) ** 2;
            /** @param {number} channel */
            const wobble = (channel) => share * noise(age * hertz, 101 + channel);
            let { position } = frame;
            if (move !== 0) {
                const way = rotate(frame.rotation, scale(vec(wobble(3), wobble(4), wobble(5) / 2), move));
                position = travel(world, position, way, nearRadiusOf(frame));
            }
            const turn = rotationOf(strength * wobble(0), strength * wobble(1), (strength * wobble(2)) / 2);
            frame = { ...frame, position, rotation: multiply(frame.rotation, turn) };
        }
        return frame;
    }
}
