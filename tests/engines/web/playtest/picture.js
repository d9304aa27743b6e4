// The part of the world that a frame shows.

import { along, cross, dot, minus, point, scaled } from "./geometry.js";

function turned(vector, rotation) {
    const twice = scaled(cross(rotation, vector), 2);
    return along(along(vector, twice, rotation.w), cross(rotation, twice), 1);
}

export class Picture {
    constructor({ position, rotation, fovHorizontal, fovVertical, near, far }) {
        this.eye = point(position.x, position.y, position.z);
        this.right = turned(point(1, 0, 0), rotation);
        this.up = turned(point(0, 1, 0), rotation);
        this.forward = turned(point(0, 0, -1), rotation);
        this.halfWidth = Math.tan((fovHorizontal * Math.PI) / 360);
        this.halfHeight = Math.tan((fovVertical * Math.PI) / 360);
        this.near = near;
        this.far = far;
    }

    /** The middle and the corners of the picture at a depth. */
    pointsAt(depth) {
        const middle = along(this.eye, this.forward, depth);
        const sides = [-1, 1].map((side) => along(middle, this.right, side * depth * this.halfWidth));
        const height = depth * this.halfHeight;
        return [middle, ...sides.flatMap((side) => [along(side, this.up, height), along(side, this.up, -height)])];
    }

    /** The part of a line that is in the picture, as the shares of it at which that starts and ends, or null. */
    span(from, to) {
        const starts = this.#margins(from);
        const ends = this.#margins(to);
        let first = 0;
        let last = 1;
        for (let side = 0; side < starts.length; ++side) {
            if (starts[side] < 0 && ends[side] < 0) return null;
            const share = starts[side] / (starts[side] - ends[side]);
            if (starts[side] < 0) first = Math.max(first, share);
            if (ends[side] < 0) last = Math.min(last, share);
        }
        return first <= last ? { first, last } : null;
    }

    /** How far a point is inside each side of the picture and the far plane. */
    #margins(place) {
        const offset = minus(place, this.eye);
        const x = dot(offset, this.right);
        const y = dot(offset, this.up);
        const depth = dot(offset, this.forward);
        const width = depth * this.halfWidth;
        const height = depth * this.halfHeight;
        return [width - x, width + x, height - y, height + y, this.far - depth];
    }
}
