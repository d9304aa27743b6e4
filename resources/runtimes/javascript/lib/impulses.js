/** @import { Quat, Vec3 } from "./format.js" */

import { multiply, rotationOf } from "./rotation.js";
import { noise } from "./shake.js";
import { distance } from "./vector.js";

const hertz = 11;
const mostImpulses = 8;

/**
 * A jolt from something that happens in the world, such as an explosion. `strength` is its largest angle.
 * @typedef {{position: Vec3, strength: number, radius: number, duration: number, time: number}} Impulse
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

    /** @param {Quat} rotation @param {Vec3} eye @param {number} now */
    shaken(rotation, eye, now) {
        for (const { position, strength, radius, duration, time } of this.#impulses) {
            const age = now - time;
            const closeness = 1 - distance(eye, position) / radius;
            if (age <= 0 || age >= duration || closeness <= 0) continue;
            const size = strength * closeness ** 2 * (3 - 2 * closeness) * (1 - age / duration) ** 2;
            const [yaw, pitch, roll] = [101, 102, 103].map((seed) => size * noise(age * hertz, seed));
            rotation = multiply(rotation, rotationOf(yaw, pitch, roll / 2));
        }
        return rotation;
    }
}
