/** @import { Vec3 } from "../format.js" */
/** @import { Contact } from "../world.js" */
/** @import { Boxes } from "./box-tree.js" */
/** @import { Matrix } from "./matrix.js" */
/** @import { Drawing, LevelObject } from "./scene-reader.js" */
/** @import { Shape } from "./shape.js" */
/** @import { Triangle } from "./triangle.js" */

import { cross, distance, dot, length, scale, sub, unit, vec, zero } from "../vector.js";
import { BoxTree, emptyBox, growBox } from "./box-tree.js";
import { areSame, areSameMatrices, columnOf, multiplyInto, transformed } from "./matrix.js";
import { sweepAgainst } from "./triangle.js";

/**
 * A search for the least distant contact that any triangle within a margin of a stretch of a line gives.
 * @typedef {object} Search
 * @property {Vec3} from
 * @property {Vec3} way
 * @property {number} margin
 * @property {number} reach The length of the stretch, which shortens to each contact that is found.
 * @property {(triangle: Triangle, shape: PlacedShape, instance: number) => Contact | null} contactWith
 * @property {Contact | null} found
 */

/**
 * @typedef {object} Placement
 * @property {Matrix} matrix
 * @property {Vec3[]} inverse The rows of the inverse of the matrix's axes.
 * @property {Vec3} margin How far a ball of radius 1 in the world reaches along each of the shape's own axes.
 * @property {boolean} mirrors
 * @property {Map<number, Triangle>} triangles Those that searches have needed so far, in the world.
 */

/** @type {(matrix: Matrix) => Placement} */
function placementOf(matrix) {
    const [x, y, z] = [columnOf(matrix, 0), columnOf(matrix, 1), columnOf(matrix, 2)];
    const volume = dot(x, cross(y, z));
    const inverse = [cross(y, z), cross(z, x), cross(x, y)].map((row) => (volume ? scale(row, 1 / volume) : zero));
    // A flattened shape has no inverse, so every one of its triangles is tried.
    const [alongX, alongY, alongZ] = inverse.map((row) => (volume ? length(row) : 1e99));
    return { matrix, inverse, margin: vec(alongX, alongY, alongZ), mirrors: volume < 0, triangles: new Map() };
}

/**
 * Returns one of a shape's triangles in the world.
 * @type {(shape: Shape, index: number, placement: Placement) => Triangle}
 */
function triangleOf({ indices, positions }, index, { matrix, mirrors, triangles }) {
    const kept = triangles.get(index);
    if (kept) return kept;
    const [a, b, c] = (mirrors ? [0, 2, 1] : [0, 1, 2]).map((corner) => {
        const at = 3 * indices[3 * index + corner];
        return transformed(matrix, positions[at], positions[at + 1], positions[at + 2]);
    });
    const triangle = { a, b, c, normal: unit(cross(sub(b, a), sub(c, a))) };
    triangles.set(index, triangle);
    return triangle;
}

/** Writes the box round a transformed box. @type {(boxes: Boxes, at: number, m: Matrix, box: Boxes) => void} */
function placeBox(boxes, at, m, box) {
    let size = 0;
    for (let row = 0; row < 3; ++row) {
        let centre = m[row + 12];
        let half = 0;
        for (let axis = 0; axis < 3; ++axis) {
            centre += (m[row + 4 * axis] * (box[axis + 3] + box[axis])) / 2;
            half += (Math.abs(m[row + 4 * axis]) * (box[axis + 3] - box[axis])) / 2;
        }
        boxes[at + row] = centre - half;
        boxes[at + row + 3] = centre + half;
        size += half;
    }
    // Games hide an instance by scaling it to nothing.
    if (!(size > 0)) emptyBox.forEach((value, index) => (boxes[at + index] = value));
}

/**
 * A shape or its instances, as they stood in the world at one moment. Boxes are searched in the shape's own space, but
 * contacts are worked out in the world, so they are exact under any scale.
 */
export class PlacedShape {
    /** The box round every instance. */
    box = [...emptyBox];

    #shape;
    #matrix;
    #instances;
    #version;
    /** @type {BoxTree | undefined} */
    #tree;
    /** @type {Map<number, Placement> | undefined} */
    #placements;

    /** @param {Drawing} drawing @param {LevelObject<any>} object The mesh that the drawing is from. */
    constructor({ shape, material, matrix, instances, ids, version }, object) {
        this.object = object;
        this.material = material;
        this.ids = ids;
        this.isInstanced = instances !== undefined;
        this.count = instances ? instances.length / 16 : 1;
        this.#shape = shape;
        this.#matrix = Array.from(matrix);
        this.#instances = instances?.slice();
        this.#version = version;
        if (!instances) {
            placeBox(this.box, 0, matrix, shape.box);
            return;
        }
        const [boxes, product] = [new Float64Array((6 * instances.length) / 16), [...this.#matrix]];
        for (let index = 0; index < instances.length / 16; ++index) {
            placeBox(boxes, 6 * index, multiplyInto(product, matrix, instances, 16 * index), shape.box);
            growBox(this.box, 0, boxes, 6 * index);
        }
        this.#tree = new BoxTree(boxes);
    }

    /** Whether nothing has changed since this was made. @param {Drawing} drawing */
    matches({ shape, matrix, instances, version }) {
        if (shape !== this.#shape || instances?.length !== this.#instances?.length) return false;
        if (!areSameMatrices(matrix, this.#matrix)) return false;
        if (!instances || !this.#instances) return true;
        return version ? areSame(version, this.#version ?? []) : areSameMatrices(instances, this.#instances);
    }

    /** @param {Search} search */
    search(search) {
        const { from, way, margin } = search;
        if (!this.#tree) return this.#searchInstance(search, 0);
        this.#tree.search(from, way, vec(margin, margin, margin), search, (at) => this.#searchInstance(search, at));
    }

    /** @param {number} instance */
    originOf(instance) {
        return columnOf(this.#placementOf(instance).matrix, 3);
    }

    /** @param {number} instance */
    centreOf(instance) {
        const { box } = this.#shape;
        const [x, y, z] = [0, 1, 2].map((axis) => (box[axis] + box[axis + 3]) / 2);
        return transformed(this.#placementOf(instance).matrix, x, y, z);
    }

    /** Whether a line passes through an instance. @param {number} instance @param {Vec3} from @param {Vec3} to */
    isCrossed(instance, from, to) {
        const way = unit(sub(to, from));
        /** @type {Search["contactWith"]} */
        const contactWith = (triangle) => sweepAgainst(triangle, from, way, 0);
        const search = { from, way, margin: 1e-7, reach: distance(from, to), contactWith, found: null };
        this.#searchInstance(search, instance);
        return search.found !== null;
    }

    /** @param {number} instance */
    #placementOf(instance) {
        const [outer, inners] = [this.#matrix, this.#instances];
        let placement = (this.#placements ??= new Map()).get(instance);
        if (!placement) {
            placement = placementOf(inners ? multiplyInto([], outer, inners, 16 * instance) : outer);
            this.#placements.set(instance, placement);
        }
        return placement;
    }

    /** @param {Search} search @param {number} instance */
    #searchInstance(search, instance) {
        const placement = this.#placementOf(instance);
        const { matrix, inverse, margin } = placement;
        /** @param {Vec3} v */
        const inwards = (v) => vec(dot(inverse[0], v), dot(inverse[1], v), dot(inverse[2], v));
        const from = inwards(sub(search.from, columnOf(matrix, 3)));
        this.#shape.tree.search(from, inwards(search.way), scale(margin, search.margin), search, (index) => {
            const triangle = triangleOf(this.#shape, index, placement);
            const contact = triangle.normal !== zero && search.contactWith(triangle, this, instance);
            if (!contact || !(contact.distance < search.reach)) return;
            search.found = contact;
            search.reach = contact.distance;
        });
    }
}
