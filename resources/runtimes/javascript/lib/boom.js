/** @import { Carry } from "./carry.js" */
/** @import { Vec3 } from "./format.js" */
/** @import { Collision } from "./settings.js" */
/** @import { Contact, ProjectWorld } from "./world.js" */
import { pitchOf, rotate, turn } from "./rotation.js";
import { across, add, addScaled, angleBetween, cross, distance, dot, scale, sub, unit, worldUp } from "./vector.js";
import { pushClear, slide } from "./world.js";

/** A gap in metres between the probe and any surface, so that rounding errors never put the probe inside geometry. */
export const skin = 0.001;
const thickestWall = 1;
const mostSwing = 60;

/**
 * The line from the subject to the camera's desired position. A sphere, the probe, is swept along this line to find
 * obstacles.
 */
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

    /** @param {Carry} by */
    carried(by) {
        return new Boom(this.world, by.point(this.anchor), by.point(this.wanted), this.radius);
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
 * Returns the boom's anchor, which is the aim point pushed off any surface that it touches. While the aim point is
 * inside something, the anchor stays outside and slides towards the aim point from its previous position, `before`.
 * @type {(world: ProjectWorld, aim: Vec3, wanted: Vec3, radius: number, before?: Vec3) => Vec3}
 */
function anchorFor(world, aim, wanted, radius, before) {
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
 * Returns the boom from the subject's aim point to where the body wants the camera.
 * @type {(settings: Collision, world: ProjectWorld, aim: Vec3, wanted: Vec3, last?: Boom) => Boom}
 */
export function boomOf(settings, world, aim, wanted, last) {
    const radius = settings.radius + skin;
    return new Boom(world, anchorFor(world, aim, wanted, radius, last?.anchor), wanted, radius);
}

/**
 * Returns a camera position that keeps the boom's length, by swinging the boom along the surface that it hit, through
 * the smallest angle that clears the surface. If a swing of up to 60 degrees does not clear the boom, returns the
 * furthest position that the probe reaches, with or without the swing.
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

/**
 * Returns a boom that has room for the camera at `least` metres from the anchor, for one that has not. The camera goes
 * under a ceiling if it can, and otherwise round or over, by the smallest swing. Of two equal swings it takes the one
 * nearer to `present`, where the camera is now. Where there is no room at all, the boom is unchanged.
 * @type {(boom: Boom, least: number, present: Vec3) => Boom}
 */
export function withRoom(boom, least, present) {
    /** @param {Boom} tried */
    const fits = (tried) => !boom.world.sweep(boom.anchor, tried.at(least), boom.radius);
    const arm = across(sub(boom.wanted, boom.anchor), worldUp);
    const level = boom.endingAt(add(boom.anchor, arm));
    const under = [level, boom.endingAt(addScaled(level.wanted, worldUp, -0.1 * level.length))].find(fits);
    if (under && level.length >= least) return under;
    const back = unit(arm, { x: 0, y: 0, z: 1 });
    const round = scale(worldUp, cross(back, sub(present, boom.anchor)).y < -1e-6 ? -1 : 1);
    const step = 15;
    for (let angle = step; angle <= 180; angle += step) {
        // A camera that went right over the top would lose its horizon.
        const over = pitchOf(boom.direction) + angle > 75 ? [] : [cross(back, worldUp)];
        const axis = [round, scale(round, -1), ...over].find((each) => fits(boom.swung(each, angle)));
        if (!axis) continue;
        let [clear, blocked] = [angle, angle - step];
        for (let halving = 0; halving < 5; ++halving) {
            const middle = (clear + blocked) / 2;
            if (fits(boom.swung(axis, middle))) clear = middle;
            else blocked = middle;
        }
        return boom.swung(axis, clear);
    }
    return boom;
}
