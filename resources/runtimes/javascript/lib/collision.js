/** @import { Vec3 } from "./format.js" */
/** @import { Rig } from "./rig.js" */
/** @import { ProjectWorld } from "./world.js" */
import { anchorFor, Boom, swingClear, withRoom } from "./boom.js";
import { Chase } from "./chase.js";
import { clamp, remainder } from "./numbers.js";
import { yawOf } from "./rotation.js";
import { advanceExact, atRest, inX } from "./spring.js";
import { across, add, addScaled, distance, dot, scale, sub, unit, worldUp, zero } from "./vector.js";
import { slide } from "./world.js";

// A gap in metres between the probe and any surface, so that rounding errors never put the probe inside geometry.
const skin = 0.001;
const foresight = [0, 0.2, 0.45]; // How many seconds ahead the "smooth" mode probes the boom.
const mostForeseenSwing = 50;
const stiffness = { drawingIn: 150, lettingOut: 10, ball: 80 };
const recovery = 2; // How fast the camera's goal moves back out, in boom lengths per second.
const patience = 1.5; // Seconds beyond the grace period for which the subject may be hidden before the camera jumps.

/**
 * Predicts the boom after `steps` more steps like the last one, assuming that the subject keeps moving and the camera
 * keeps swinging.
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
    /** Whether the last step jumped past an obstacle instead of going around it. */
    jumped = false;

    #grace = 0;
    #chase = new Chase(1);
    /** @type {Boom | undefined} */
    #last;
    #position = zero;
    #blockedFor = foresight.map(() => 0);
    #reach = 1; // The fraction of the boom's length that the camera is moving towards.
    #heldFor = 0; // Seconds for which the boom has had more clearance than `#reach` uses.
    #share = atRest(inX(1)); // The fraction of the boom's length at which the camera is.
    #offset = atRest(zero); // How far the camera has been pushed off the boom.
    #lastSeen = zero; // Where the anchor was when the camera last had a clear view of it.
    #hiddenFor = 0;

    /**
     * Returns the camera's position after collision, given the subject's aim point and the camera's desired position,
     * `wanted`.
     * @param {Rig} rig
     * @param {ProjectWorld} world
     * @param {Vec3} aim
     * @param {Vec3} wanted
     * @param {number} seconds
     */
    step({ collision, kind }, world, aim, wanted, seconds) {
        const { mode, grace, minDistance } = collision;
        this.#grace = grace;
        const radius = collision.radius + skin;
        const straight = new Boom(world, anchorFor(world, aim, wanted, radius, this.#last?.anchor), wanted, radius);
        const least = Math.min(minDistance + Math.min(distance(aim, straight.anchor), radius), distance(aim, wanted));
        let contact = straight.probe();
        const cramped = (contact?.distance ?? Infinity) < least && minDistance > 0;
        const boom = cramped ? withRoom(straight, least, this.#last ? this.#position : wanted) : straight;
        if (cramped) contact = boom.probe();
        const reach = contact?.distance ?? boom.length;
        this.jumped = false;

        if (!this.#last) {
            this.#jump(boom, reach);
            this.#blockedFor.fill(contact ? grace + 1 : 0);
            if (mode === "slide") this.#offset.position = sub(this.#position, wanted);
        } else if (mode === "snap") {
            this.#snap(this.#last, boom, reach, seconds);
        } else if (seconds > 0 && mode === "smooth" && kind.chases) {
            const refuge = cramped ? boom.at(reach) : undefined;
            const lastSeen = this.#hiddenFor > grace ? this.#lastSeen : undefined;
            const hurries =
                this.#hiddenFor > grace + 0.6 && Boolean(world.sweep(this.#position, boom.anchor, 0.5 * radius));
            const detours = { refuge, lastSeen, hurries };
            this.#position = this.#chase.steer(this.#position, this.#last, straight, detours, grace, seconds);
            this.#jumpIfLost(boom, seconds);
        } else if (seconds > 0 && mode === "smooth") {
            const base = this.#easeAlong(this.#last, straight, cramped ? 0 : reach, seconds);
            this.#roll(boom, base, cramped ? boom.at(reach) : base, seconds);
        } else if (seconds > 0) {
            const reacts = this.#outlastsGrace(0, boom, Boolean(contact), seconds);
            this.#roll(boom, wanted, contact && reacts ? swingClear(boom, contact) : boom.wanted, seconds);
            this.#offset.position = sub(this.#position, wanted);
        }
        if (minDistance > 0) this.#keepAway(boom, Math.min(least, straight.length));
        this.#last = straight;
        return this.#position;
    }

    /**
     * Pushes a camera that has come nearer than `least` metres back out, as far as there is room.
     * @param {Boom} boom
     * @param {number} least
     */
    #keepAway(boom, least) {
        const from = this.#position;
        if (distance(from, boom.anchor) >= least - 1e-6) return;
        const out = boom.endingAt(addScaled(boom.anchor, unit(sub(from, boom.anchor), boom.direction), least));
        const goal = (out.probe() ? withRoom(out, least, from) : out).wanted;
        this.#position = slide(boom.world, from, goal, boom.radius).position;
        this.#offset.position = add(this.#offset.position, sub(this.#position, from));
    }

    /**
     * Updates the time for which the boom has been blocked, and returns whether the camera should react. The camera
     * reacts once an obstacle has hidden the subject for longer than the grace period.
     * @param {number} index An index into `foresight`.
     * @param {Boom} boom
     * @param {boolean} touched
     * @param {number} seconds
     */
    #outlastsGrace(index, boom, touched, seconds) {
        const grace = this.#grace;
        const outlasted = () => this.#blockedFor[index] > grace + 1e-9;
        if (!touched) this.#blockedFor[index] = 0;
        else if (grace <= 0 || outlasted() || boom.hides(boom.wanted)) this.#blockedFor[index] += seconds;
        return outlasted();
    }

    /**
     * Moves the camera straight to the probe's first contact, or to the end of a clear boom, and clears any motion.
     * @param {Boom} boom
     * @param {number} metres
     */
    #jump(boom, metres) {
        this.jumped = Boolean(this.#last && boom.world.sweep(this.#position, boom.at(metres), 0.9 * boom.radius));
        this.#position = boom.at(metres);
        this.#reach = boom.length > 0 ? metres / boom.length : 1;
        this.#share = atRest(inX(this.#reach));
        this.#offset = atRest(zero);
        this.#chase = new Chase(this.#reach);
        this.#lastSeen = boom.anchor;
        this.#hiddenFor = 0;
    }

    /**
     * During the grace period the camera may stay behind an obstacle, but only if it can reach that position without
     * passing through geometry.
     * @param {Boom} last
     * @param {Boom} boom
     * @param {number} reach
     * @param {number} seconds
     */
    #snap(last, boom, reach, seconds) {
        const out = this.#reach < 1 ? Math.min(distance(last.anchor, this.#position), boom.length) : boom.length;
        const held = boom.endingAt(boom.at(out));
        const blocked = reach < out - 1e-9;
        const waits = this.#grace > 0 && !this.#outlastsGrace(0, held, blocked, seconds) && blocked;
        if (waits && !boom.world.sweep(this.#position, held.wanted, boom.radius)) this.#position = held.wanted;
        else this.#jump(boom, reach);
    }

    /**
     * Eases the camera along the boom. The camera pulls in quickly to the smallest present or predicted clearance,
     * waits until the obstacle has passed, and then moves back out slowly.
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
        // Without the tolerance, rounding errors would decide this test whenever the clearance is constant.
        this.#heldFor = room <= this.#reach + 1e-5 ? 0 : this.#heldFor + seconds;
        this.#reach = Math.min(room, this.#reach + (this.#heldFor > foresight[1] ? recovery * seconds : 0));
        const goal = inX(this.#reach);
        const pull = this.#reach < this.#share.position.x ? stiffness.drawingIn : stiffness.lettingOut;
        this.#share = advanceExact(this.#share, goal, goal, pull, seconds);
        this.#share.position = inX(clamp(this.#share.position.x, 0, 1));
        return boom.at(this.#share.position.x * boom.length);
    }

    /**
     * Moves the camera as a sphere that slides along surfaces, pulled to `goal` by a spring. The spring acts on the
     * offset from `base`, so the movement of `base` adds no lag. A camera that has lost sight of the subject detours by
     * way of where it last saw the subject, and jumps only if that fails.
     * @param {Boom} boom
     * @param {Vec3} base
     * @param {Vec3} goal
     * @param {number} seconds
     */
    #roll(boom, base, goal, seconds) {
        const grace = this.#grace;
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
        this.#jumpIfLost(boom, seconds);
    }

    /**
     * Notes whether the camera can see the anchor, and jumps if it has not for too long.
     * @param {Boom} boom
     * @param {number} seconds
     */
    #jumpIfLost(boom, seconds) {
        if (boom.hides(this.#position)) {
            this.#hiddenFor += seconds;
            if (this.#hiddenFor > this.#grace + patience) this.#jump(boom, boom.reach());
        } else {
            this.#lastSeen = boom.anchor;
            this.#hiddenFor = 0;
        }
    }
}
