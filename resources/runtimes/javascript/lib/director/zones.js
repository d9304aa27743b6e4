/** @import { Vec3, ZoneData } from "../format.js" */
/** @import { Space } from "../space.js" */

import { clamp } from "../numbers.js";
import { across, addScaled, dot, greatest, least, length, sub, worldUp } from "../vector.js";

/** An upright prism in which one of a director's cameras is wanted, in the project's space. */
class Zone {
    #corners;
    #low;
    #high;

    /** @param {ZoneData} data @param {Space} space */
    constructor(data, space) {
        this.data = data;
        this.margin = data.margin / space.unit;
        this.#corners = data.corners.map((corner) => space.positionIn(corner));
        this.#low = this.#corners.reduce(least);
        this.#high = addScaled(this.#corners.reduce(greatest), worldUp, data.height / space.unit);
    }

    /** @param {Vec3} point */
    contains(point) {
        return point.y >= this.#low.y && point.y <= this.#high.y && this.#surrounds(point);
    }

    /** The metres from a point to the zone, or 0 for a point inside. @param {Vec3} point */
    distanceTo(point) {
        const vertical = Math.max(this.#low.y - point.y, point.y - this.#high.y, 0);
        if (this.#surrounds(point)) return vertical;
        const gaps = this.#corners.map((corner, index) => {
            const edge = across(sub(this.#cornerBefore(index), corner), worldUp);
            const offset = across(sub(point, corner), worldUp);
            return length(addScaled(offset, edge, -clamp(dot(offset, edge) / Math.max(dot(edge, edge), 1e-18), 0, 1)));
        });
        return Math.hypot(Math.min(...gaps), vertical);
    }

    /** @param {number} index */
    #cornerBefore(index) {
        return this.#corners[(index || this.#corners.length) - 1];
    }

    /** @param {Vec3} point */
    #surrounds({ x, z }) {
        if (x < this.#low.x || x > this.#high.x || z < this.#low.z || z > this.#high.z) return false;
        return this.#corners.reduce((inside, a, index) => {
            const b = this.#cornerBefore(index);
            return inside !== (a.z > z !== b.z > z && x < a.x + ((b.x - a.x) * (z - a.z)) / (b.z - a.z));
        }, false);
    }
}

/** A director's zones, and which of them the player is in. */
export class Zones {
    /** The states that the game has set. @type {Set<string>} */
    states = new Set();

    /** @type {Zone[]} */
    #zones = [];
    /** In order of priority, and then of entry. @type {Zone[]} */
    #entered = [];

    /** Takes new zones. The player stays in those of the same names. @param {ZoneData[]} zones @param {Space} space */
    replace(zones, space) {
        this.#zones = zones.map((data) => new Zone(data, space));
        this.#entered = this.#entered.flatMap(
            ({ data }) => this.#zones.find((zone) => zone.data.name === data.name) ?? [],
        );
    }

    /** Leaves every zone, so that the next update enters them afresh. */
    leave() {
        this.#entered = [];
    }

    /** Returns the zone that wins at the player's aim point, if any. @param {Vec3} point */
    update(point) {
        /** @param {Zone} zone */
        const counts = ({ data }) => data.state === "" || this.states.has(data.state);
        const kept = this.#entered.filter((zone) => counts(zone) && zone.distanceTo(point) <= zone.margin);
        const fresh = this.#zones.filter((zone) => zone.contains(point) && counts(zone) && !kept.includes(zone));
        this.#entered = [...kept, ...fresh].sort((a, b) => a.data.priority - b.data.priority);
        return this.#entered.at(-1)?.data;
    }
}
