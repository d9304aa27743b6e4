/** @import { Boom } from "./boom.js" */
/** @import { Carry } from "./carry.js" */
/** @import { Vec3 } from "./format.js" */
/** @import { Rig } from "./rig.js" */
/** @import { ProjectWorld } from "./world.js" */
import { boomOf, swingClear, withRoom } from "./boom.js";
import { BoomShare } from "./boom-share.js";
import { Chase } from "./chase.js";
import { advanceExact, atRest } from "./spring.js";
import { add, addScaled, distance, dot, sub, unit, zero } from "./vector.js";
import { slide } from "./world.js";

const ballStiffness = 80;
const patience = 1.5; // Seconds beyond the grace period for which the subject may be hidden before the camera jumps.

/** Keeps one camera out of the world's geometry. */
export class Collider {
    /** Whether the last step jumped past an obstacle instead of going around it. */
    jumped = false;

    #grace = 0;
    #chase = new Chase(1);
    /** @type {Boom | undefined} */
    #last;
    #position = zero;
    #share = new BoomShare();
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
        const straight = boomOf(collision, world, aim, wanted, this.#last);
        const { radius } = straight;
        if (this.#last && mode !== "snap") this.#ride(this.#last, straight);
        const least = Math.min(minDistance + Math.min(distance(aim, straight.anchor), radius), distance(aim, wanted));
        let contact = straight.probe();
        const cramped = (contact?.distance ?? Infinity) < least && minDistance > 0;
        const boom = cramped ? withRoom(straight, least, this.#last ? this.#position : wanted) : straight;
        if (cramped) contact = boom.probe();
        const reach = contact?.distance ?? boom.length;
        this.jumped = false;

        if (!this.#last) {
            this.#jump(boom, reach);
            for (const each of this.#share.graces) each.blockedFor = contact ? grace + 1 : 0;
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
            this.#share.ease(this.#last, straight, cramped ? 0 : reach, grace, seconds);
            const base = straight.at(this.#share.value * straight.length);
            this.#roll(boom, base, cramped ? boom.at(reach) : base, seconds);
        } else if (seconds > 0) {
            const reacts = this.#share.graces[0].isOutlasted(boom, Boolean(contact), grace, seconds);
            this.#roll(boom, wanted, contact && reacts ? swingClear(boom, contact) : boom.wanted, seconds);
            this.#offset.position = sub(this.#position, wanted);
        }
        if (minDistance > 0) this.#keepAway(boom, Math.min(least, straight.length));
        this.#last = straight;
        return this.#position;
    }

    /** @param {Carry} by */
    carry(by) {
        this.#last = this.#last?.carried(by);
        this.#position = by.point(this.#position);
        this.#lastSeen = by.point(this.#lastSeen);
        this.#offset = { position: by.direction(this.#offset.position), velocity: by.direction(this.#offset.velocity) };
        this.#chase.carry(by);
    }

    /**
     * Sweeps treat the world as still, so a surface that moves with the subject, such as a lift's roof, could pass
     * through the camera between frames. This method finds such a surface, and has it push the camera along.
     * @param {Boom} last
     * @param {Boom} boom
     */
    #ride(last, boom) {
        const [{ world, radius }, from] = [boom, this.#position];
        const carried = add(from, sub(boom.anchor, last.anchor));
        if (distance(carried, from) === 0 || !world.sweep(carried, from, radius)) return;
        // A still corner between the two places blocks both ways, and leaves the line between them clear.
        const overtaken = !world.sweep(from, carried, radius) || world.sweep(carried, from, 0);
        if (overtaken && this.#hiddenFor === 0 && !boom.hides(carried))
            this.#pushTo(slide(world, carried, from, radius).position);
    }

    /** @param {Vec3} position */
    #pushTo(position) {
        this.#offset.position = add(this.#offset.position, sub(position, this.#position));
        this.#position = position;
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
        this.#pushTo(slide(boom.world, from, goal, boom.radius).position);
    }

    /**
     * Moves the camera straight to the probe's first contact, or to the end of a clear boom, and clears any motion.
     * @param {Boom} boom
     * @param {number} metres
     */
    #jump(boom, metres) {
        this.jumped = Boolean(this.#last && boom.world.sweep(this.#position, boom.at(metres), 0.9 * boom.radius));
        this.#position = boom.at(metres);
        this.#share.land(boom, metres);
        this.#share.goal = this.#share.value;
        this.#offset = atRest(zero);
        this.#chase = new Chase(this.#share.goal);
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
        const out = this.#share.goal < 1 ? Math.min(distance(last.anchor, this.#position), boom.length) : boom.length;
        const held = boom.endingAt(boom.at(out));
        const blocked = reach < out - 1e-9;
        const grace = this.#grace;
        const waits = grace > 0 && !this.#share.graces[0].isOutlasted(held, blocked, grace, seconds) && blocked;
        if (waits && !boom.world.sweep(this.#position, held.wanted, boom.radius)) this.#position = held.wanted;
        else this.#jump(boom, reach);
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
        const sprung = advanceExact(this.#offset, sub(goal, base), sub(goal, base), ballStiffness, seconds);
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
