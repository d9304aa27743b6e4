/** @import { CameraData, FocusedFrame, Vec3 } from "./format.js" */
/** @import { Space } from "./space.js" */
/** @import { Track } from "./track.js" */
/** @import { World } from "./world.js" */

import { withDefaults } from "./defaults.js";
import { Impulses } from "./impulses.js";
import { Rig } from "./rig.js";
import { inProjectSpace } from "./settings.js";
import { unit } from "./vector.js";
import { projectWorld } from "./world.js";

/** @typedef {{data: CameraData, track?: Track, guide?: Track}} Setup A camera's settings and its rails. */

/** A single step of NaN or infinite length would corrupt the state for every later step. @param {number} seconds */
export function requireFinite(seconds) {
    if (!Number.isFinite(seconds)) throw new RangeError(`A step must last a number of seconds, not ${seconds}.`);
}

/** A camera that follows the game's own subject, by the same maths as the editor's preview. */
export class LiveCamera {
    /** What the camera collides with. Null turns collision off. @type {World | null} */
    world = null;

    #space;
    #latest;
    #setup;
    #rig;
    #impulses = new Impulses();
    #time = 0;
    #look = { yaw: 0, pitch: 0 };
    /** @type {Map<string, Vec3>} */
    #placed = new Map();

    /**
     * @param {CameraData} data
     * @param {Track | undefined} track
     * @param {Space} space
     * @param {number} aspect
     * @param {() => Setup} [latest] Gives the camera's present setup, which changes when its export is updated.
     */
    constructor(data, track, space, aspect, latest) {
        this.#space = space;
        this.#latest = latest;
        /** @type {Setup} */
        this.#setup = latest?.() ?? { data, track };
        this.#rig = new Rig(...this.#rigArguments());
        /** The picture's width over its height. */
        this.aspect = aspect;
        /** Features of the camera that only its baked take has, and that a live camera lacks. @readonly */
        this.bakedOnly = data.bakedOnly.map(({ name }) => name);
    }

    /** The camera's settings, as they were exported. */
    get data() {
        return (this.#latest?.() ?? this.#setup).data;
    }

    /**
     * Advances the camera and its clock by one frame. The first step puts the camera at rest at its ideal position.
     * @param {Vec3} subjectPosition The position of the subject's feet.
     * @param {Vec3} subjectForward
     * @param {number} seconds How long the frame lasted; usually 0 for the first frame.
     * @param {readonly Vec3[]} group The feet of others to keep in frame, who are taken to be as tall as the subject.
     * @returns {FocusedFrame}
     */
    step(subjectPosition, subjectForward, seconds, group = []) {
        requireFinite(seconds);
        this.#time += seconds;
        const { frame } = this.stepAt(this.#time, subjectPosition, subjectForward, seconds, group, false);
        frame.rotation = this.#impulses.shaken(frame.rotation, frame.position, this.#time);
        return this.#space.frameOut(frame);
    }

    /**
     * Does the work of `step` for a director, which keeps the clock and wants the result in the project's space.
     * @param {number} time
     * @param {Vec3} position
     * @param {Vec3} forward
     * @param {number} seconds
     * @param {readonly Vec3[]} group
     * @param {boolean} waiting
     */
    stepAt(time, position, forward, seconds, group, waiting) {
        const setup = this.#latest?.() ?? this.#setup;
        if (setup !== this.#setup) {
            this.#setup = setup;
            this.#rig.retune(...this.#rigArguments());
        }
        const space = this.#space;
        const frame = this.#rig.step({
            time,
            seconds,
            aspect: this.aspect,
            subject: space.positionIn(position),
            facing: unit(space.directionIn(forward)),
            group: group.map((feet) => space.positionIn(feet)),
            world: this.world ? projectWorld(this.world, space) : undefined,
            look: this.#look,
            waiting,
            placed: this.#placed,
        });
        this.#look = { yaw: 0, pitch: 0 };
        return { frame, target: this.#rig.target };
    }

    /**
     * Turns an orbit camera at its next step.
     * @param {number} yaw Degrees to the left.
     * @param {number} pitch Degrees upwards.
     */
    look(yaw, pitch) {
        this.#look = { yaw: this.#look.yaw + yaw, pitch: this.#look.pitch + pitch };
    }

    /**
     * Jolts the camera from now.
     * @param {Vec3} position
     * @param {number} strength The largest angle, in degrees.
     * @param {number} radius How far from `position` the shake falls to nothing.
     * @param {number} seconds
     */
    shake(position, strength, radius, seconds) {
        const [place, metres] = [this.#space.positionIn(position), radius / this.#space.unit];
        this.#impulses.add({ position: place, strength, radius: metres, duration: seconds, time: this.#time });
    }

    /**
     * Says where another subject's aim point now is, for an aim track that looks at that subject.
     * @param {string} name
     * @param {Vec3} point
     */
    placeSubject(name, point) {
        this.#placed.set(name, this.#space.positionIn(point));
    }

    /** Clears all motion and sets the clock to 0. Call this when the subject teleports. */
    reset() {
        this.#rig = new Rig(...this.#rigArguments());
        this.#impulses = new Impulses();
        this.#time = 0;
    }

    /** @returns {[CameraData, Track | undefined, Track | undefined]} */
    #rigArguments() {
        const { data, track, guide } = this.#setup;
        const camera = inProjectSpace(withDefaults(data), this.#space);
        const targets = camera.aim.targets.map((each) => ({ ...each, target: this.#space.positionIn(each.target) }));
        return [{ ...camera, aim: { ...camera.aim, targets } }, track, guide];
    }
}
