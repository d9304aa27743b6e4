/** @import { ExportData, Vec3 } from "./format.js" */
/** @import { GameSpace } from "./game-space.js" */
import { across, add, addScaled, cross, dot, scale, sub, unit } from "./vector.js";

/**
 * Where a sphere meets a surface.
 * @typedef {object} Contact
 * @property {number} distance How far a sweep travelled, or how far away the surface is.
 * @property {Vec3} normal A unit vector from the surface towards the sphere's centre.
 */

/**
 * A whole object that can be faded.
 * @typedef {object} Occluder
 * @property {string} name
 * @property {number} [id] Tells the object from others of the same name.
 */

/**
 * The geometry that cameras collide with. A game implements this with its own physics, leaving out the subject. Both
 * sides of a face count.
 * @typedef {object} World
 * @property {(from: Vec3, to: Vec3, radius: number) => Contact | null | undefined} sweep The first contact of a sphere
 * that moves in a straight line; a radius of 0 is a ray. A surface that the sphere touches at the start counts only if
 * the sphere moves into that surface.
 * @property {(point: Vec3, reach: number) => Contact | null | undefined} [nearest] The nearest surface within reach.
 * @property {(point: Vec3, reach: number) => boolean} [encloses] Whether a point is inside something solid. Where this
 * is guessed from surfaces, only surfaces within `reach` (which may be Infinity) count, so that a room is not mistaken
 * for a solid block.
 * @property {(from: Vec3, to: Vec3) => Iterable<Occluder>} [occluders] Each object that is seen on a line, for fading.
 * @property {(subject: string, bone: string) => Vec3 | undefined} [boneOf] Where a subject's aim bone is now.
 * @property {(exported: ExportData, feet: Vec3, player: string, actors?: Actor[]) => void} [beforeStep] Is called at
 * the start of each step, with the latest export, the position that the game gave for its player, that player's name,
 * and any actors, whom the world must leave out of that step.
 * @property {() => void} [afterStep] Is called at the end of a step that had actors.
 */

/**
 * Someone in a conversation, or in the cast of a take that is played at a place. Sweeps start in an actor's head.
 * @typedef {object} Actor
 * @property {string} name
 * @property {Vec3} [feet] The very vector that the game last gave to `placeSubject`.
 */

/** A point with the backs of walls within this many metres on all sides is inside a solid block, and not a room. */
export const thickestWall = 2.5;

/** @typedef {{sweep: (from: Vec3, to: Vec3, radius: number) => unknown}} Obstacles What a blend avoids. */

/** Wraps a game's world so that queries and their results are in the project's space. */
export class ProjectWorld {
    #space;

    /** @param {World} game @param {GameSpace} space */
    constructor(game, space) {
        this.game = game;
        this.#space = space;
    }

    /** @param {Vec3} from @param {Vec3} to @param {number} radius */
    sweep(from, to, radius) {
        const space = this.#space;
        return this.#contactIn(this.game.sweep(space.positionOut(from), space.positionOut(to), radius * space.unit));
    }

    /** @param {Vec3} point @param {number} reach */
    nearest(point, reach) {
        return this.#contactIn(this.game.nearest?.(this.#space.positionOut(point), reach * this.#space.unit));
    }

    /** @param {Vec3} point @param {number} reach */
    encloses(point, reach) {
        return this.game.encloses?.(this.#space.positionOut(point), reach * this.#space.unit) ?? false;
    }

    /** @param {Vec3} from @param {Vec3} to */
    occluders(from, to) {
        return this.game.occluders?.(this.#space.positionOut(from), this.#space.positionOut(to)) ?? [];
    }

    /** @param {Contact | null | undefined} contact @returns {Contact | null} */
    #contactIn(contact) {
        const space = this.#space;
        return contact ? { distance: contact.distance / space.unit, normal: space.directionIn(contact.normal) } : null;
    }
}

/**
 * Returns where a sphere gets to along `way` before it touches a surface.
 * @type {(world: ProjectWorld | undefined, from: Vec3, way: Vec3, radius: number) => Vec3}
 */
export function travel(world, from, way, radius) {
    const contact = world?.sweep(from, add(from, way), radius);
    return contact ? addScaled(from, unit(way), contact.distance) : add(from, way);
}

/**
 * Moves a sphere as near to `to` as it can get by sliding along the surfaces that it meets. `touched` is the last
 * contact with a surface.
 * @type {(world: ProjectWorld, from: Vec3, to: Vec3, radius: number) => {position: Vec3, touched: Contact | null}}
 */
export function slide(world, from, to, radius) {
    /** @type {Contact | null} */
    let touched = null;
    for (let bump = 0; bump < 4; ++bump) {
        const contact = world.sweep(from, to, radius);
        if (!contact) return { position: to, touched };
        from = addScaled(from, unit(sub(to, from)), contact.distance);
        let rest = across(sub(to, from), contact.normal);
        if (touched && dot(rest, touched.normal) < 0) {
            // Between two surfaces, the sphere can only follow their crease.
            const crease = unit(cross(touched.normal, contact.normal));
            rest = scale(crease, dot(rest, crease));
        }
        to = add(from, rest);
        touched = contact;
    }
    return { position: from, touched };
}

/**
 * Returns a position near `point` where a sphere touches nothing, if pushing the sphere off each surface in turn finds
 * one.
 * @type {(world: ProjectWorld, point: Vec3, radius: number) => Vec3 | null}
 */
export function pushClear(world, point, radius) {
    let place = point;
    for (let push = 0; push < 12; ++push) {
        const contact = world.nearest(place, radius);
        if (!contact) return push === 0 || !world.sweep(point, place, 0) ? place : null;
        place = addScaled(place, contact.normal, radius - contact.distance + 1e-4);
    }
    return null;
}
