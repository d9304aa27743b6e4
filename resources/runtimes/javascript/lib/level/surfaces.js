/** @import { Vec3 } from "../format.js" */
/** @import { PlacedShape, Search } from "./placed-shape.js" */

import { vec } from "../vector.js";
import { BoxTree } from "./box-tree.js";
import { areSame } from "./matrix.js";

/** Metres that are added to every margin, so that rounding never misses a flat box. */
const slack = 1e-7;

/** Some of a level's shapes, with a tree of their boxes. */
export class Surfaces {
    isStale = true;

    #list;
    /** @type {PlacedShape[]} */
    #placed = [];
    #tree = new BoxTree([]);

    /** @param {() => PlacedShape[]} list Is called by the first search after `isStale` has been set. */
    constructor(list) {
        this.#list = list;
    }

    /**
     * Returns the least distant contact that `contactWith` gives for the triangles near a stretch of a line.
     * @param {Vec3} from
     * @param {Vec3} way
     * @param {number} reach
     * @param {number} radius
     * @param {Search["contactWith"]} contactWith
     */
    first(from, way, reach, radius, contactWith) {
        if (this.isStale) this.#read();
        const margin = radius + slack;
        /** @type {Search} */
        const search = { from, way, margin, reach, contactWith, found: null };
        this.#tree.search(from, way, vec(margin, margin, margin), search, (at) => this.#placed[at].search(search));
        return search.found;
    }

    #read() {
        const placed = this.#list();
        if (!areSame(placed, this.#placed)) {
            const boxes = new Float64Array(6 * placed.length);
            placed.forEach(({ box }, index) => boxes.set(box, 6 * index));
            this.#tree = new BoxTree(boxes);
        }
        this.#placed = placed;
        this.isStale = false;
    }
}
