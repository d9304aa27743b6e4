/** @import { Boom } from "./boom.js" */
/** @import { Carry } from "./carry.js" */
/** @import { Vec3 } from "./format.js" */
/** @import { Rig } from "./rig.js" */
/** @import { ProjectWorld } from "./world.js" */

import { boomOf } from "./boom.js";
import { BoomShare, Grace } from "./boom-share.js";
import { clamp } from "./numbers.js";
import { scale, zero } from "./vector.js";
import { travel } from "./world.js";

/**
 * Keeps a camera that the player turns out of the world's geometry. The camera keeps to its boom, so the subject keeps
 * its place in the picture, and nothing has to turn. It comes in as fast as it must, and unless it snaps it sees most
 * obstacles coming and goes back out slowly. A frame of no length moves it too, so the player can look round in a
 * pause.
 */
export class OrbitCollider {
    /** Whether the last step jumped past an obstacle. */
    jumped = false;

    /** @type {Boom | undefined} */
    #last;
    #position = zero;
    #wasTouching = false;
    // A player's turn is hard to foresee, so only a wall that is really there brings the camera all the way in.
    #share = new BoomShare(20, 1.5);
    #hidden = new Grace();

    /**
     * Returns the camera's position after collision.
     * @param {Rig} rig
     * @param {ProjectWorld} world
     * @param {Vec3} aim
     * @param {Vec3} wanted
     * @param {number} seconds
     * @param {Vec3} up
     */
    step({ collision }, world, aim, wanted, seconds, up) {
        const [{ mode, grace, minDistance }, last, share] = [collision, this.#last, this.#share];
        const boom = boomOf(collision, world, aim, wanted, last);
        const reach = boom.reach();
        const eases = last !== undefined && mode !== "snap";
        if (eases && seconds > 0) share.ease(last, boom, reach, grace, seconds);
        else if (eases) share.letOutByTurning(last, boom, reach);

        let metres = eases || grace > 0 ? share.value * boom.length : boom.length;
        const blocked = reach < metres - 1e-6;
        if (!blocked) this.#hidden.blockedFor = 0;
        const waits = blocked && last !== undefined && this.#mayStayOut(boom, metres, grace, seconds);
        const lands = !waits && (blocked || !eases);
        if (lands) metres = reach;
        if (lands && (seconds > 0 || !eases)) {
            share.land(boom, reach);
            share.goal = Math.min(share.goal, share.value);
        }

        // A camera that has been drawn right in is lifted, so that it passes over the subject's head.
        const lift = clamp(Math.min(Math.SQRT2 * minDistance, boom.length) - metres, 0, minDistance);
        const position = lift > 1e-6 ? travel(world, boom.at(metres), scale(up, lift), boom.radius) : boom.at(metres);
        const nearWall = lands || reach < boom.length || this.#wasTouching;
        this.jumped = Boolean(last && nearWall && world.sweep(this.#position, position, 0.9 * boom.radius));
        this.#wasTouching = reach < boom.length;
        this.#last = boom;
        return (this.#position = position);
    }

    /** @param {Carry} by */
    carry(by) {
        this.#last = this.#last?.carried(by);
        this.#position = by.point(this.#position);
    }

    /**
     * Whether the camera may stay `out` metres along a blocked boom, because the grace period has not run out and it
     * can get there without passing through anything.
     * @param {Boom} boom
     * @param {number} out
     * @param {number} grace
     * @param {number} seconds
     */
    #mayStayOut(boom, out, grace, seconds) {
        const held = boom.endingAt(boom.at(out));
        if (grace <= 0 || this.#hidden.isOutlasted(held, true, grace, seconds)) return false;
        return !boom.world.sweep(this.#position, held.wanted, boom.radius);
    }
}
