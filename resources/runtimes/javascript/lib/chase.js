// Smooth collision for a chase camera. The camera is a body with momentum, which steers for a clear place on its boom
// and brakes before it meets a surface. Its acceleration changes at a limited rate, so it does not jerk.

/** @import { Boom } from "./boom.js" */
/** @import { Carry } from "./carry.js" */
/** @import { Vec3 } from "./format.js" */
import { swingClear } from "./boom.js";
import { clamp, remainder } from "./numbers.js";
import { rotate, turn, yawOf } from "./rotation.js";
import * as V from "./vector.js";
import { slide } from "./world.js";

const margin = 1;
const comfortable = 2.6; // Nearer than this many metres, the camera would rather swing than draw in.
const recovery = 0.12; // Boom lengths per second.
const stiffness = 9;
const damping = 6;
const furthestPull = 2;
const mostJerk = 88;

/** @type {(v: Vec3, most: number) => Vec3} */
const limited = (v, most) => (V.length(v) > most ? V.scale(V.unit(v), most) : v);

/** Raises the part of `v` along a normal to `least`. @type {(v: Vec3, normal: Vec3, least: number) => Vec3} */
const atLeast = (v, normal, least) => V.addScaled(v, normal, Math.max(least - V.dot(v, normal), 0));

export class Chase {
    #share; // The fraction of the boom's length that the camera steers for.
    #drop = 0; // The fraction of the boom's rise that the camera gives up, to pass under something.
    #blockedFor = 0;
    #moving = false;
    #velocity = V.zero;
    #acceleration = V.zero;
    #wantedVelocity = V.zero;
    #wantedAcceleration = V.zero;
    #anchorVelocity = V.zero;

    /** @param {number} share */
    constructor(share) {
        this.#share = share;
    }

    /** @param {Carry} by */
    carry(by) {
        this.#velocity = by.direction(this.#velocity);
        this.#acceleration = by.direction(this.#acceleration);
        this.#wantedVelocity = by.direction(this.#wantedVelocity);
        this.#wantedAcceleration = by.direction(this.#wantedAcceleration);
        this.#anchorVelocity = by.direction(this.#anchorVelocity);
    }

    /**
     * Returns the camera's position after a frame.
     * @param {Vec3} position
     * @param {Boom} last
     * @param {Boom} boom
     * @param {{refuge?: Vec3, lastSeen?: Vec3, hurries: boolean}} detours Where to go with no room, where to go with
     *     no sight of the subject, and whether to hurry there.
     * @param {number} grace
     * @param {number} seconds
     */
    steer(position, last, boom, detours, grace, seconds) {
        const wantedVelocity = V.divide(V.sub(boom.wanted, last.wanted), seconds);
        const run = V.divide(V.sub(boom.anchor, last.anchor), seconds);
        if (!this.#moving) {
            this.#moving = true;
            this.#anchorVelocity = run;
            this.#wantedVelocity = wantedVelocity;
            this.#velocity = V.lerp(run, wantedVelocity, this.#share);
        }
        const wantedAcceleration = V.divide(V.sub(wantedVelocity, this.#wantedVelocity), seconds);
        this.#anchorVelocity = V.lerp(run, this.#anchorVelocity, Math.exp(-seconds / 0.1));
        this.#plan(boom, grace, seconds);

        const share = this.#share;
        const gain = Math.min(1, 0.1 / seconds); // At full gain, a very long frame would overshoot.
        const goalVelocity = V.lerp(this.#anchorVelocity, wantedVelocity, share);
        const goalBefore = V.addScaled(this.#goal(boom, detours), goalVelocity, -seconds);
        const lag = V.sub(V.lerp(this.#anchorVelocity, this.#wantedVelocity, share), this.#velocity);
        const spring = V.scale(limited(V.sub(goalBefore, position), furthestPull), stiffness * gain);
        const pull = V.addScaled(V.scale(wantedAcceleration, share), V.addScaled(spring, lag, damping), gain);
        let push = pull;
        for (const way of [V.scale(this.#velocity, 0.5), V.addScaled(V.scale(this.#velocity, 0.6), pull, 0.1)]) {
            const contact = boom.world.sweep(position, V.add(position, way), boom.radius);
            if (!contact) continue;
            const closing = -V.dot(this.#velocity, contact.normal);
            const gap = Math.max(-V.dot(V.unit(way), contact.normal) * contact.distance - 0.1, 0);
            push = atLeast(push, contact.normal, Math.min((10 * closing - 12 * gap) * gain, 15));
        }
        if (detours.hurries && detours.lastSeen) {
            const haste = V.scale(V.unit(V.sub(detours.lastSeen, position)), V.length(this.#anchorVelocity) + 4);
            push = V.scale(V.sub(haste, this.#velocity), 16 * gain);
        }
        const jerk = mostJerk * (detours.hurries ? 100 : 1);
        const bodysChange = V.distance(wantedAcceleration, this.#wantedAcceleration) * share * share;
        const change = limited(V.sub(push, this.#acceleration), Math.max(jerk * seconds, 1.01 * bodysChange));
        this.#acceleration = V.add(this.#acceleration, change);
        this.#velocity = V.addScaled(this.#velocity, this.#acceleration, seconds);
        const slid = slide(boom.world, position, V.addScaled(position, this.#velocity, seconds), boom.radius);
        if (slid.touched) {
            this.#velocity = atLeast(this.#velocity, slid.touched.normal, 0);
            this.#acceleration = atLeast(this.#acceleration, slid.touched.normal, 0);
        }
        this.#wantedVelocity = wantedVelocity;
        this.#wantedAcceleration = wantedAcceleration;
        return slid.position;
    }

    /**
     * Probes the boom as it is and as it is about to be, and chooses how much of its length and its rise to keep.
     * @param {Boom} boom
     * @param {number} grace
     * @param {number} seconds
     */
    #plan(boom, grace, seconds) {
        const moment = 0.05;
        const arm = V.sub(boom.wanted, boom.anchor);
        const yaw = yawOf(V.unit(arm));
        const soon = V.addScaled(arm, V.sub(this.#wantedVelocity, this.#anchorVelocity), moment);
        const swingRate = remainder(yawOf(V.unit(soon), yaw) - yaw, 360) / moment;
        let room = 1;
        let levelRoom = 1;
        for (const ahead of [0, 0.5, 1.4]) {
            const run = boom.endingAt(V.addScaled(boom.anchor, V.across(this.#anchorVelocity, V.worldUp), ahead));
            const anchor = ahead > 0 ? run.at(run.reach()) : boom.anchor;
            /** @param {Vec3} way */
            const roomAlong = (way) => {
                const contact = boom.world.sweep(anchor, V.add(anchor, way), boom.radius);
                return contact ? Math.max(contact.distance - margin, 0) / Math.max(V.length(way), 0.3) : 1;
            };
            const coming = rotate(turn(V.worldUp, clamp(swingRate * ahead, -30, 30)), arm);
            const share = roomAlong(coming);
            room = Math.min(room, share);
            if (share < 1) levelRoom = Math.min(levelRoom, roomAlong(V.across(coming, V.worldUp)));
        }
        this.#blockedFor = room < 1 ? this.#blockedFor + seconds : 0;
        const reacts = this.#blockedFor > grace + 1e-9;
        const ducks = reacts && levelRoom > room + 0.15;
        this.#drop = clamp(this.#drop + (ducks ? 3 : -1) * seconds, 0, 1);
        const share = reacts ? Math.max(ducks ? levelRoom : room, comfortable / boom.length) : 1;
        this.#share = Math.min(share, this.#share + recovery * seconds, 1);
    }

    /**
     * @param {Boom} boom
     * @param {{refuge?: Vec3, lastSeen?: Vec3}} detours
     */
    #goal(boom, { refuge, lastSeen }) {
        const arm = V.sub(boom.wanted, boom.anchor);
        const lowered = V.addScaled(arm, V.worldUp, -arm.y * this.#drop);
        const planned = boom.endingAt(V.addScaled(boom.anchor, lowered, this.#share));
        const contact = this.#share < 1 || refuge ? planned.probe() : null;
        const goal = contact ? (refuge ?? swingClear(planned, contact)) : planned.wanted;
        return lastSeen ? V.lerp(goal, lastSeen, 0.45) : goal;
    }
}
