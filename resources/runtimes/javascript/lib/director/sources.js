// The two things that a director can show: a live camera and a baked take.

/** @import { LookInput } from "../bodies/mount.js" */
/** @import { CameraData } from "../format.js" */
/** @import { LiveCamera } from "../live.js" */
/** @import { Space } from "../space.js" */
/** @import { SubjectPlace } from "../subject.js" */
/** @import { Take } from "../take.js" */
/** @import { World } from "../world.js" */
/** @import { AimedFrame } from "./blend.js" */
/** @import { Source } from "./blend-stack.js" */

import { bodyKinds } from "../bodies.js";
import { addScaled, worldUp } from "../vector.js";
import { sameInstant } from "./blend-stack.js";

/**
 * What a director shares with its sources, and brings up to date in each step.
 * @typedef {object} Stage
 * @property {Space} space
 * @property {number} frame The number of the step.
 * @property {number} time
 * @property {number} seconds
 * @property {number} aspect
 * @property {World | null} world
 * @property {LookInput} look
 * @property {(subject: string) => SubjectPlace & {aimHeight: number}} placeOf
 * @property {(subject: string) => boolean} isPlaced Whether the game has said where a subject is.
 * @property {(source: Source) => boolean} shows
 */

/** Whether a camera's clock starts again each time that it is put on screen. @param {CameraData} camera */
const hasOwnClock = ({ body, aim, curves }) =>
    bodyKinds[body.type].ridesByTime || aim.targets.length > 0 || Object.values(curves).some((keys) => keys.length > 0);

export class CameraSource {
    #stage;
    /** @type {AimedFrame | undefined} */
    #latest;
    #steppedIn = -1;
    #shown = false;
    #start = 0;

    /** @param {string} name @param {LiveCamera} camera @param {Stage} stage */
    constructor(name, camera, stage) {
        this.name = name;
        this.camera = camera;
        this.#stage = stage;
    }

    /** Steps the camera, unless that has been done in this frame. */
    advance() {
        const [stage, camera] = [this.#stage, this.camera];
        if (this.#latest && this.#steppedIn === stage.frame) return this.#latest;
        const { data } = camera;
        const ranBefore = this.#steppedIn + 1 === stage.frame;
        if (!ranBefore) camera.reset();
        if (!(this.#shown && ranBefore) && hasOwnClock(data)) this.#start = stage.time;
        this.#steppedIn = stage.frame;
        this.#shown = stage.shows(this);

        camera.aspect = stage.aspect;
        camera.world = stage.world;
        camera.look(stage.look.yaw, stage.look.pitch);
        for (const { subject } of data.aim.targets.filter((target) => stage.isPlaced(target.subject))) {
            const { position, aimHeight } = stage.placeOf(subject);
            camera.placeSubject(subject, addScaled(position, stage.space.directionOut(worldUp), aimHeight));
        }
        const group = data.aim.type === "subject" ? data.aim.group.map(({ name }) => stage.placeOf(name).position) : [];
        const { position, forward } = stage.placeOf(data.subject);
        const seconds = ranBefore ? stage.seconds : 0;
        return (this.#latest = camera.stepAt(
            stage.time - this.#start,
            position,
            forward,
            seconds,
            group,
            !this.#shown,
        ));
    }
}

export class TakeSource {
    /** The seconds of the blend that ends the take, if the game gave any. @type {number | undefined} */
    blendOut;

    #take;
    #stage;
    #start = 0;
    #heardUntil = -1;
    #shownIn = -1;
    #cut = false;

    /** @param {string} name @param {Take} take @param {Stage} stage */
    constructor(name, take, stage) {
        this.name = name;
        this.#take = take;
        this.#stage = stage;
    }

    get time() {
        return this.#stage.time - this.#start;
    }

    get finished() {
        return !this.#take.loop && this.time >= this.#take.duration - sameInstant;
    }

    /** @param {number} [blendOut] */
    restart(blendOut) {
        this.#start = this.#stage.time;
        this.#heardUntil = -1;
        this.blendOut = blendOut;
    }

    /** Returns the events since the last call. */
    newEvents() {
        const events = this.#take.eventsBetween(this.#heardUntil, this.time);
        this.#heardUntil = this.time;
        return events;
    }

    advance() {
        const { frame, seconds, space } = this.#stage;
        if (this.#shownIn !== frame)
            this.#cut = this.#shownIn + 1 === frame && this.#take.cutBetween(this.time - seconds, this.time);
        this.#shownIn = frame;
        return { frame: { ...space.frameIn(this.#take.frameAt(this.time)), cut: this.#cut } };
    }
}
