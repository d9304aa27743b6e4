/** @import { FadedObject, FocusedFrame, Vec3 } from "./format.js" */
/** @import { LiveBase } from "./live-base.js" */
/** @import { LiveSubject } from "./live-subject.js" */
/** @import { Space } from "./space.js" */
/** @import { World } from "./world.js" */

import { Carry } from "./carry.js";
import { GameSpace } from "./game-space.js";
import { Impulses } from "./impulses.js";
import { LiveFrame } from "./live-frame.js";
import { identity } from "./rotation.js";
import { isFiniteVector, scale, unit, zero } from "./vector.js";
import { ProjectWorld } from "./world.js";

/** What a game has told a live camera or a director, in the project's space, and the clock of their steps. */
export class GameState {
    time = 0;
    /** How long the present step lasts. */
    seconds = 0;
    shakeScale = 1;
    fovOffset = 0;
    /** How far the player has turned the view since the last step, leftwards and upwards. */
    look = { yaw: 0, pitch: 0 };
    /** @type {Map<string, number>} */
    parameters = new Map();
    /** The name of the subject, or else the point, that is locked on to. @type {string | Vec3 | undefined} */
    lock;
    impulses = new Impulses();
    /** @type {ProjectWorld | undefined} */
    world;
    /** The latest frame before its jolts, with the player's feet and aim point in that frame. */
    latest = { position: zero, rotation: identity, far: 0, feet: zero, aim: zero };

    #owed = 0;

    /** @param {Space} space @param {number} aspect */
    constructor(space, aspect) {
        this.space = new GameSpace(space);
        this.aspect = aspect;
    }

    /** @param {World | null} world */
    useWorld(world) {
        if (this.world?.game !== world) this.world = world ? new ProjectWorld(world, this.space) : undefined;
        return this.world;
    }

    /**
     * Places the player and advances the clock. A position that is not finite stops the clock, and the next good one
     * makes up the time.
     * @param {LiveBase} live The owner of the properties that the game sets.
     * @param {LiveSubject} player
     * @param {Vec3} position
     * @param {Vec3} forward
     * @param {number} seconds
     */
    begin({ aspect, up, shakeScale, fovOffset, world }, player, position, forward, seconds) {
        this.#owed += Number.isFinite(seconds) ? Math.max(seconds, 0) : 0;
        this.seconds = isFiniteVector(position) ? this.#owed : 0;
        this.#owed -= this.seconds;
        this.time += this.seconds;
        if (Number.isFinite(aspect) && aspect > 0) this.aspect = aspect;
        this.shakeScale = Number.isFinite(shakeScale) ? Math.max(shakeScale, 0) : 1;
        this.fovOffset = Number.isFinite(fovOffset) ? fovOffset : 0;
        this.useWorld(world);
        player.place(this.space, position, forward);
        player.up = unit(this.space.directionIn(up), player.up);
    }

    /**
     * Adds the jolts and what is faded to a frame, and converts it for the game.
     * @param {FocusedFrame} frame
     * @param {Vec3} feet This and `aim` are the player's.
     * @param {Vec3} aim
     * @param {number} fadeDistance In metres.
     * @param {FadedObject[]} faded
     */
    finish(frame, feet, aim, fadeDistance, faded) {
        this.latest = { position: frame.position, rotation: frame.rotation, far: frame.far, feet, aim };
        this.look.yaw = this.look.pitch = 0;
        const shown = this.space.frameOut(this.impulses.shaken(frame, this.time, this.shakeScale, this.world));
        shown.time = this.time;
        return new LiveFrame(shown, fadeDistance * this.space.unit, faded, this.world?.game ?? null);
    }

    /**
     * Returns the carry that moves and turns the player, or undefined for numbers that are not finite.
     * @param {Vec3} offset In the game's space.
     * @param {number} yaw
     */
    carryOf(offset, yaw) {
        if (!isFiniteVector(offset) || !Number.isFinite(yaw)) return undefined;
        const move = scale(this.space.directionIn(offset), 1 / this.space.unit);
        const by = Carry.about(this.latest.feet, move, yaw);
        this.latest.feet = by.point(this.latest.feet);
        return by;
    }
}
