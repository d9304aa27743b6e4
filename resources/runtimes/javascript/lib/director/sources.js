// The two things that a director can show: a live camera and a baked take.

/** @import { LookInput } from "../bodies/mount.js" */
/** @import { Rig } from "../rig.js" */
/** @import { Space } from "../space.js" */
/** @import { Take } from "../take.js" */
/** @import { ProjectWorld } from "../world.js" */
/** @import { AimedFrame } from "./blend.js" */
/** @import { Source } from "./blend-stack.js" */
/** @import { Cast } from "./cast.js" */

import { RigRun } from "../rig-run.js";
import { sameInstant } from "./blend-stack.js";

/**
 * What a director shares with its sources, and brings up to date in each step.
 * @typedef {object} Stage
 * @property {Space} space
 * @property {number} frame The number of the step.
 * @property {number} time
 * @property {number} seconds
 * @property {number} aspect
 * @property {ProjectWorld | undefined} world
 * @property {LookInput} look
 * @property {Cast} cast
 * @property {(source: Source) => boolean} shows
 */

export class CameraSource {
    #stage;
    #run;
    /** @type {AimedFrame | undefined} */
    #latest;
    #steppedIn = -1;
    #shown = false;
    #start = 0;
    /** @param {string} name */
    #aimPointOf = (name) => this.#stage.cast.aimPointOf(name);

    /** @param {string} name @param {() => Rig} rig @param {Stage} stage */
    constructor(name, rig, stage) {
        this.name = name;
        this.rig = rig;
        this.#run = new RigRun(rig());
        this.#stage = stage;
    }

    /** Steps the camera, unless that has been done in this frame. */
    advance() {
        const stage = this.#stage;
        if (this.#latest && this.#steppedIn === stage.frame) return this.#latest;
        const rig = this.rig();
        const ranBefore = this.#steppedIn + 1 === stage.frame;
        const cut = ranBefore && this.#seesTeleport(rig);
        const carriesOn = ranBefore && !cut;
        if (!carriesOn) this.#run = new RigRun(rig);
        if (!(this.#shown && ranBefore) && rig.hasOwnClock) this.#start = stage.time;
        this.#steppedIn = stage.frame;
        this.#shown = stage.shows(this);

        const { feet, facing, height = rig.subjectHeight } = stage.cast.poseOf(rig.data.subject);
        this.#latest = this.#run.step(rig, {
            time: stage.time - this.#start,
            seconds: carriesOn ? stage.seconds : 0,
            aspect: stage.aspect,
            feet,
            facing,
            height,
            group: rig.group.map((member) => {
                const pose = stage.cast.poseOf(member.name);
                return { feet: pose.feet, height: pose.height ?? member.height ?? height };
            }),
            world: stage.world,
            look: stage.look,
            waiting: !this.#shown,
            aimPointOf: this.#aimPointOf,
        });
        this.#latest.frame.cut = cut;
        return this.#latest;
    }

    /** Whether someone whom the camera follows or frames has just teleported. @param {Rig} rig */
    #seesTeleport(rig) {
        const { teleported } = this.#stage.cast;
        if (teleported.size === 0) return false;
        const isOwn = rig.followsSubject && teleported.has(rig.data.subject);
        return isOwn || rig.group.some(({ name }) => teleported.has(name));
    }
}

export class TakeSource {
    /** The seconds of the blend that ends the take, if the game gave any. @type {number | undefined} */
    blendOut;

    #stage;
    #start = 0;
    #heardUntil = -1;
    #shownIn = -1;
    #cut = false;

    /** @param {string} name @param {Take} take @param {Stage} stage */
    constructor(name, take, stage) {
        this.name = name;
        this.take = take;
        this.#stage = stage;
    }

    get time() {
        return this.#stage.time - this.#start;
    }

    get finished() {
        return !this.take.loop && this.time >= this.take.duration - sameInstant;
    }

    /** @param {number} [blendOut] */
    restart(blendOut) {
        this.#start = this.#stage.time;
        this.#heardUntil = -1;
        this.blendOut = blendOut;
    }

    /** Returns the events since the last call. */
    newEvents() {
        const events = this.take.eventsBetween(this.#heardUntil, this.time);
        this.#heardUntil = this.time;
        return events;
    }

    advance() {
        const { frame, seconds, space } = this.#stage;
        if (this.#shownIn !== frame)
            this.#cut = this.#shownIn + 1 === frame && this.take.cutBetween(this.time - seconds, this.time);
        this.#shownIn = frame;
        return { frame: { ...space.frameIn(this.take.frameAt(this.time)), cut: this.#cut } };
    }
}
