/** @import { Vec3 } from "./format.js" */
/** @import { Contact, ProjectWorld } from "./world.js" */
import { rotate, turn } from "./rotation.js";
import { across, add, addScaled, angleBetween, cross, distance, dot, scale, sub, unit, worldUp } from "./vector.js";
import { pushClear, slide } from "./world.js";

const thickestWall = 1;
const mostSwing = 60;

/** The line from the subject to where the camera wants to be, along which a sphere is probed. */
export class Boom {
    /**
     * @param {ProjectWorld} world
     * @param {Vec3} anchor
     * @param {Vec3} wanted
     * @param {number} radius
     */
    constructor(world, anchor, wanted, radius) {
        this.world = world;
        this.anchor = anchor;
        this.wanted = wanted;
        this.radius = radius;
        this.length = distance(anchor, wanted);
        this.direction = unit(sub(wanted, anchor));
    }

    /** @param {number} metres */
    at(metres) {
        return addScaled(this.anchor, this.direction, metres);
    }

    probe() {
        return this.world.sweep(this.anchor, this.wanted, this.radius);
    }

    reach() {
        return this.probe()?.distance ?? this.length;
    }

    /** @param {Vec3} eye */
    hides(eye) {
        return Boolean(this.world.sweep(this.anchor, eye, 0));
    }

    /** @param {Vec3} wanted */
    endingAt(wanted) {
        return new Boom(this.world, this.anchor, wanted, this.radius);
    }

    /**
     * @param {Vec3} axis
     * @param {number} angle
     * @param {Vec3} anchor
     */
    swung(axis, angle, anchor = this.anchor) {
        const arm = rotate(turn(axis, angle), sub(this.wanted, this.anchor));
        return new Boom(this.world, anchor, add(anchor, arm), this.radius);
    }
}

/**
 * Where the boom starts: the aim point, pushed off any surface that it is against. While the aim point is inside
 * something, the anchor stays outside, sliding after it from where it was `before`.
 * @type {(world: ProjectWorld, aim: Vec3, wanted: Vec3, radius: number, before?: Vec3) => Vec3}
 */
export function anchorFor(world, aim, wanted, radius, before) {
    /** @type {(point: Vec3, reach: number) => Vec3 | null} */
    const freeNear = (point, reach) => {
        const clear = pushClear(world, point, radius);
        return clear && !world.encloses(clear, reach) ? clear : null;
    };
    if (before) {
        const { position, touched } = slide(world, before, aim, radius);
        return touched ? (freeNear(aim, world.sweep(position, aim, 0) ? Infinity : 0) ?? position) : aim;
    }
    const beside = freeNear(aim, thickestWall);
    if (beside) return beside;
    const back = unit(sub(wanted, aim), worldUp);
    const ways = [...[0, 90, -90, 180].map((angle) => rotate(turn(worldUp, angle), back)), worldUp];
    for (let ring = 0; ring < 24; ++ring) {
        for (const way of ways) {
            const clear = freeNear(addScaled(aim, way, radius * 2 + 0.1 * 1.5 ** ring), thickestWall);
            if (clear) return clear;
        }
    }
    return aim;
}

/**
 * The place that keeps the boom's length by swinging it along the surface that it has met, by as little as will do.
 * Where no swing will, it is the furthest that can be had.
 * @type {(boom: Boom, contact: Contact) => Vec3}
 */
export function swingClear(boom, contact) {
    const along = unit(across(boom.direction, contact.normal), worldUp);
    const offset = scale(boom.direction, contact.distance);
    const ahead = dot(offset, along);
    const slid = Math.sqrt(Math.max(0, ahead * ahead + boom.length * boom.length - dot(offset, offset))) - ahead;
    const axis = unit(cross(boom.direction, along));
    let clear = Math.min(angleBetween(boom.direction, addScaled(offset, along, slid)) + 0.1, mostSwing);

    const widest = boom.swung(axis, clear);
    const stop = widest.probe();
    if (stop) return stop.distance > contact.distance ? widest.at(stop.distance) : boom.at(contact.distance);
    let blocked = 0;
    while (clear - blocked > 3) {
        const middle = (clear + blocked) / 2;
        if (boom.swung(axis, middle).probe()) blocked = middle;
        else clear = middle;
    }
    return boom.swung(axis, clear).wanted;
}
