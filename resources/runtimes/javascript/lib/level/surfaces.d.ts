/** Some of a level's shapes, with a tree of their boxes. */
export class Surfaces {
    /** @param {() => PlacedShape[]} list Is called by the first search after `isStale` has been set. */
    constructor(list: () => PlacedShape[]);
    isStale: boolean;
    /**
     * Returns the least distant contact that `contactWith` gives for the triangles near a stretch of a line.
     * @param {Vec3} from
     * @param {Vec3} way
     * @param {number} reach
     * @param {number} radius
     * @param {Search["contactWith"]} contactWith
     */
    first(from: Vec3, way: Vec3, reach: number, radius: number, contactWith: Search["contactWith"]): import("../world.js").Contact | null;
    #private;
}
import type { Vec3 } from "../format.js";
import type { Search } from "./placed-shape.js";
import type { PlacedShape } from "./placed-shape.js";
