/** @import { Export } from "./export.js" */
/** @import { Vec3 } from "./format.js" */
/** @import { Rig } from "./rig.js" */
/** @import { Space } from "./space.js" */
/** @import { PlayerView } from "./view.js" */

import { Fading } from "./fading.js";
import { GameState } from "./game-state.js";
import { Impulses } from "./impulses.js";
import { LiveBase } from "./live-base.js";
import { LiveSubject } from "./live-subject.js";
import { remainder } from "./numbers.js";
import { RigRun } from "./rig-run.js";
import { readsParameter } from "./tuning.js";
import { isFiniteVector } from "./vector.js";

/** A camera that follows the game's own subject, by the same maths as the editor's preview. */
export class LiveCamera extends LiveBase {
    #shots;
    #game;
    #rig;
    #run;
    #subject = new LiveSubject();
    #fading = new Fading();
    #cuts = false;
    /** @type {PlayerView | undefined} */
    #setView;
    /** The last finite feet of each member of the group. @type {Vec3[]} */
    #members = [];
    /** @type {Map<string, Vec3>} */
    #placed = new Map();
    /** @param {string} name */
    #aimPointOf = (name) => this.#placed.get(name);

    /**
     * @param {Export} shots
     * @param {() => Rig} rig Gives the camera's present rig, which changes when its export is updated.
     * @param {Space} space
     */
    constructor(shots, rig, space) {
        const game = new GameState(space, shots.aspect);
        super(game);
        this.#game = game;
        this.#shots = shots;
        this.#rig = rig;
        this.#run = new RigRun(rig());
    }

    /** The camera's settings, as they were exported. */
    get data() {
        return this.#rig().data;
    }

    /** The way that an orbit is looking, in degrees. */
    get view() {
        const { yaw, pitch } = this.#setView ?? this.#run.view;
        return { yaw: remainder(yaw + this.#game.space.yaw, 360), pitch };
    }

    /** Turns an orbit to a view, in degrees. @param {number} yaw @param {number} pitch */
    setView(yaw, pitch) {
        if (!Number.isFinite(yaw + pitch)) return;
        this.#setView = { yaw: yaw - this.#game.space.yaw, pitch, tilt: this.#run.view.tilt };
        this.#game.look = { yaw: 0, pitch: 0 };
    }

    /**
     * Advances the camera and its clock by one frame. The first step puts the camera at rest at its ideal position.
     * @param {Vec3} subjectPosition The position of the subject's feet.
     * @param {Vec3} subjectForward
     * @param {number} seconds How long the frame lasted; usually 0 for the first frame.
     * @param {readonly Vec3[]} group The feet of the others to keep in frame, in the order of the camera's `aim.group`,
     *     which gives each its height. Any further ones are as tall as the subject.
     */
    step(subjectPosition, subjectForward, seconds, group = []) {
        const [game, rig, subject] = [this.#game, this.#rig(), this.#subject];
        game.begin(this, subject, subjectPosition, subjectForward, seconds);
        this.world?.beforeStep?.(this.#shots.data, subjectPosition, rig.data.subject);
        if (rig.subjectData) subject.findAim(game.space, this.world, rig.subjectData);
        subject.settle(game.seconds);
        if (subject.teleported && rig.dependsOnSubject) this.#restart();
        subject.teleported = false;
        const { frame } = this.#run.step(rig, {
            game,
            time: game.time,
            seconds: game.seconds,
            subject,
            group: this.#groupOf(rig, group),
            waiting: false,
            view: this.#setView,
            lock: typeof game.lock === "string" ? this.#placed.get(game.lock) : game.lock,
            aimPointOf: this.#aimPointOf,
        });
        frame.cut ||= this.#cuts;
        this.#cuts = false;
        this.#setView = undefined;
        const { fade } = this.#run;
        const faded = this.#fading.step(rig, fade, subject, frame, game);
        return game.finish(frame, subject.feet, subject.aimPoint(rig), fade.distance, faded);
    }

    /**
     * Changes a number, such as "body.distance", from the next step until the export is updated. The value is kept
     * within the setting's range. Returns false for an unknown key, or a value that is not finite.
     * @param {string} key
     * @param {number} value
     */
    setSetting(key, value) {
        return this.#rig().set(key, value);
    }

    /**
     * Sets an input of bindings. Returns false if no binding has it, or the value is not finite.
     * @param {string} name
     * @param {number} value
     */
    setParameter(name, value) {
        if (!Number.isFinite(value)) return false;
        this.#game.parameters.set(name, value);
        return readsParameter(this.#rig().bindings, name);
    }

    /**
     * Locks an orbit on to a subject whose aim point is given to `placeSubject`.
     * @param {string | null} name Null lets go, and leaves the view where it is.
     */
    lockOn(name) {
        this.#game.lock = name || undefined;
    }

    /**
     * Says where another subject's aim point now is, for an aim track or a lock.
     * @param {string} name
     * @param {Vec3} point
     */
    placeSubject(name, point) {
        if (isFiniteVector(point)) this.#placed.set(name, this.#game.space.positionIn(point));
    }

    /**
     * Says where the subject's aim bone is in the next step. The camera keeps that offset from the feet until it is
     * given another.
     * @param {Vec3} point
     */
    placeAim(point) {
        this.#subject.placeAim(this.#game.space, point);
    }

    /**
     * Says that the subject has been moved and turned within a level that stays where it is, as by a portal or a
     * turning platform. A camera that follows the subject goes along, so nothing shows.
     * @param {Vec3} offset
     * @param {number} yaw Degrees to the left.
     */
    carry(offset, yaw = 0) {
        const by = this.#rig().follows && this.#game.carryOf(offset, yaw);
        if (!by) return;
        this.#subject.carry(by);
        this.#run.carry(this.#rig().kind.neverTurns ? by.unturned() : by);
    }

    /** Restarts the camera at time 0, at rest at its ideal position, on a frame with `cut`. */
    reset() {
        this.#restart();
        this.#setView = undefined;
        this.#game.impulses = new Impulses();
        this.#game.time = 0;
    }

    #restart() {
        this.#cuts ||= this.#run.started;
        this.#run = new RigRun(this.#rig());
    }

    /**
     * A member that is not finite stays where it last was, or is left out until it has been somewhere.
     * @param {Rig} rig
     * @param {readonly Vec3[]} places
     */
    #groupOf(rig, places) {
        const group = [];
        for (let index = 0; index < places.length; ++index) {
            if (isFiniteVector(places[index])) this.#members[index] = this.#game.space.positionIn(places[index]);
            const feet = this.#members[index];
            if (feet) group.push({ feet, height: rig.group[index]?.height ?? rig.subjectHeight });
        }
        return group;
    }
}
