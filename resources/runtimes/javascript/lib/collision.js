/** @import { Collision, Vec3 } from "./format.js" */
/** @import { ProjectWorld } from "./world.js" */
import { anchorFor, Boom, swingClear } from "./boom.js";
import { clamp, remainder } from "./numbers.js";
import { yawOf } from "./rotation.js";
import { advanceExact, atRest, inX } from "./spring.js";
import { across, add, addScaled, distance, dot, scale, sub, unit, worldUp, zero } from "./vector.js";
import { slide } from "./world.js";

const skin = 0.001; // Between the probe and any surface, so that rounding never puts it inside.
const foresight = [0, 0.2, 0.45]; // Seconds ahead at which "smooth" probes the boom.
const mostForeseenSwing = 50;
const stiffness = { drawingIn: 150, lettingOut: 10, ball: 80 };
const recovery = 2; // Shares of the boom a second.
const patience = 1.5; // Seconds out of sight, beyond the grace, before a jump.

/**
 * The boom as it will be after so many more steps like the last, if the subject runs on and the camera keeps swinging.
 * @type {(last: Boom, boom: Boom, steps: number) => Boom}
 */
function foresee(last, boom, steps) {
    const yaw = yawOf(boom.direction);
    const swung = remainder(yaw - yawOf(last.direction, yaw), 360) * steps;
    const run = scale(across(sub(boom.anchor, last.anchor), worldUp), steps);
    const anchor = addScaled(boom.anchor, unit(run), boom.endingAt(add(boom.anchor, run)).reach());
    return boom.swung(worldUp, clamp(swung, -mostForeseenSwing, mostForeseenSwing), anchor);
}

/** Keeps one camera out of the world's geometry. */
export class Collider {
    /** Whether the last step went past an obstacle, not round it. */
    jumped = false;

    #settings;
    /** @type {Boom | undefined} */
    #last;
    #position = zero;
    #blockedFor = foresight.map(() => 0);
    #reach = 1; // The share of the boom that the camera is making for.
    #heldFor = 0; // Seconds since that last fell.
    #share = atRest(inX(1)); // The share of the boom that it is at.
    #offset = atRest(zero); // How far it has been pushed off the boom.
    #lastSeen = zero; // The anchor, when the camera last had sight of it.
    #hiddenFor = 0;

    /** @param {Collision} settings */
    constructor(settings) {
        this.#settings = settings;
    }

    /**
     * Where the camera really is, given the subject's aim point and where it wants to be.
     * @param {ProjectWorld} world
     * @param {Vec3} aim
     * @param {Vec3} wanted
     * @param {number} seconds
     */
    step(world, aim, wanted, seconds) {
        const { mode, grace } = this.#settings;
        const radius = this.#settings.radius + skin;
        const boom = new Boom(world, anchorFor(world, aim, wanted, radius, this.#last?.anchor), wanted, radius);
        const contact = boom.probe();
        const reach = contact?.distance ?? boom.length;
        this.jumped = false;

        if (!this.#last) {
            this.#jump(boom, reach);
            this.#blockedFor.fill(contact ? grace + 1 : 0);
            if (mode === "slide") this.#offset.position = sub(this.#position, wanted);
        } else if (mode === "snap") {
            this.#snap(this.#last, boom, reach, seconds);
        } else if (seconds > 0 && mode === "smooth") {
            const base = this.#easeAlong(this.#last, boom, reach, seconds);
            this.#roll(boom, base, base, seconds);
        } else if (seconds > 0) {
            const reacts = this.#outlastsGrace(0, boom, Boolean(contact), seconds);
            this.#roll(boom, wanted, contact && reacts ? swingClear(boom, contact) : wanted, seconds);
            this.#offset.position = sub(this.#position, wanted);
        }
        this.#last = boom;
        return this.#position;
    }

    /**
     * Whether to react to a contact on the boom: once it has hidden the subject for longer than the grace.
     * @param {number} index Into `foresight`.
     * @param {Boom} boom
     * @param {boolean} touched
     * @param {number} seconds
     */
    #outlastsGrace(index, boom, touched, seconds) {
        const { grace } = this.#settings;
        const outlasted = () => this.#blockedFor[index] > grace + 1e-9;
        if (!touched) this.#blockedFor[index] = 0;
        else if (grace <= 0 || outlasted() || boom.hides(boom.wanted)) this.#blockedFor[index] += seconds;
        return outlasted();
    }

    /**
     * Goes straight to a place on the boom, and forgets any motion.
     * @param {Boom} boom
     * @param {number} metres
     */
    #jump(boom, metres) {
        this.jumped = Boolean(this.#last && boom.world.sweep(this.#position, boom.at(metres), 0.9 * boom.radius));
        this.#position = boom.at(metres);
        this.#reach = boom.length > 0 ? metres / boom.length : 1;
        this.#share = atRest(inX(this.#reach));
        this.#offset = atRest(zero);
        this.#lastSeen = boom.anchor;
        this.#hiddenFor = 0;
    }

    /**
     * It may stay out behind an obstacle only if it can get there without going through one.
     * @param {Boom} last
     * @param {Boom} boom
     * @param {number} reach
     * @param {number} seconds
     */
    #snap(last, boom, reach, seconds) {
        const out = this.#reach < 1 ? Math.min(distance(last.anchor, this.#position), boom.length) : boom.length;
        const held = boom.endingAt(boom.at(out));
        const blocked = reach < out - 1e-9;
        const waits = this.#settings.grace > 0 && !this.#outlastsGrace(0, held, blocked, seconds) && blocked;
        if (waits && !boom.world.sweep(this.#position, held.wanted, boom.radius)) this.#position = held.wanted;
        else this.#jump(boom, reach);
    }

    /**
     * Draws in quickly to the least room that there is now or soon, waits until that has passed, and lets out slowly.
     * @param {Boom} last
     * @param {Boom} boom
     * @param {number} reach
     * @param {number} seconds
     */
    #easeAlong(last, boom, reach, seconds) {
        let room = 1;
        for (const [index, ahead] of foresight.entries()) {
            const coming = index === 0 ? boom : foresee(last, boom, ahead / seconds);
            const metres = index === 0 ? reach : coming.reach();
            if (this.#outlastsGrace(index, coming, metres < coming.length, seconds))
                room = Math.min(room, metres / coming.length);
        }
        // With some slack, or rounding would decide whenever the room stays as it is.
        this.#heldFor = room <= this.#reach + 1e-5 ? 0 : this.#heldFor + seconds;
        this.#reach = Math.min(room, this.#reach + (this.#heldFor > foresight[1] ? recovery * seconds : 0));
        const goal = inX(this.#reach);
        const pull = this.#reach < this.#share.position.x ? stiffness.drawingIn : stiffness.lettingOut;
        this.#share = advanceExact(this.#share, goal, goal, pull, seconds);
        this.#share.position = inX(clamp(this.#share.position.x, 0, 1));
        return boom.at(this.#share.position.x * boom.length);
    }

    /**
     * Moves the camera as a ball, sprung to `goal` from a frame that rides on `base`, so that it has no lag of its own.
     * A ball that has lost the subject goes round by where it last saw it, and jumps only if that fails.
     * @param {Boom} boom
     * @param {Vec3} base
     * @param {Vec3} goal
     * @param {number} seconds
     */
    #roll(boom, base, goal, seconds) {
        const { grace } = this.#settings;
        const from = this.#position;
        if (this.#hiddenFor > grace && boom.world.sweep(from, goal, boom.radius)) {
            const metres = Math.min(distance(from, goal) + 0.5, distance(from, this.#lastSeen));
            goal = addScaled(from, unit(sub(this.#lastSeen, from)), metres);
        }
        const sprung = advanceExact(this.#offset, sub(goal, base), sub(goal, base), stiffness.ball, seconds);
        const { position, touched } = slide(boom.world, from, add(base, sprung.position), boom.radius);
        const normal = touched?.normal ?? zero;
        this.#position = position;
        this.#offset = {
            position: sub(position, base),
            velocity: addScaled(sprung.velocity, normal, Math.max(0, -dot(sprung.velocity, normal))),
        };
        if (boom.hides(position)) {
            this.#hiddenFor += seconds;
            if (this.#hiddenFor > grace + patience) this.#jump(boom, boom.reach());
        } else {
            this.#lastSeen = boom.anchor;
            this.#hiddenFor = 0;
        }
    }
}
