/** @import { BlendCurve } from "../format.js" */
/** @import { Obstacles } from "../world.js" */
/** @import { Ends } from "./path.js" */

import { eased } from "../easing.js";
import { clamp, mix, remainder } from "../numbers.js";
import { yawOf } from "../rotation.js";
import { addScaled, cross, distance, divide, lerp, scale, sub, unit, worldUp, xAxis } from "../vector.js";
import { BlendPath, endsBetween, pivotAt } from "./path.js";

const steps = 20;
const costOfHiding = 6;
const costOfCrowding = 30;

// Each is a share of the way to the pivot, and then shares of the blend's span upwards and sideways.
const bulges = [
    [0.25, 0, 0],
    [0.45, 0, 0],
    [0.65, 0, 0],
    [0.8, 0, 0],
    [0.5, 0.1, 0],
    [0.8, 0.08, 0],
    [-0.3, 0, 0],
    [-0.7, 0, 0],
    [0, 0.12, 0],
    [0, 0.3, 0],
    [0, 0.6, 0],
    [0, -0.1, 0],
    [0, 0, 0.08],
    [0, 0, -0.08],
    [0, 0, 0.2],
    [0, 0, -0.2],
    [0, 0, 0.4],
    [0, 0, -0.4],
    [0, 0, 0.75],
    [0, 0, -0.75],
];

/**
 * Chooses the path of a blend that has to keep clear of the level. It tries a fixed set of smooth paths, and takes the
 * shortest that touches nothing, where a stretch without sight of the pivot counts as much longer.
 */
export class ClearRoute {
    #world;
    #first;
    #last;
    #curve;
    #radius;
    #probe = 0;
    /** @type {BlendPath | undefined} */
    #best;
    #cost = Infinity;

    /**
     * @param {Obstacles} world
     * @param {Ends} first The blend's ends at its start.
     * @param {Ends} last The blend's ends as foreseen at its finish.
     * @param {BlendCurve} curve
     * @param {number} radius Of a sphere that holds the camera's near plane.
     */
    constructor(world, first, last, curve, radius) {
        this.#world = world;
        this.#first = first;
        this.#last = last;
        this.#curve = curve;
        this.#radius = radius;
    }

    /** Whether the straight path touches nothing. */
    isStraightClear() {
        let before = this.#first.from;
        for (let step = 1; step <= steps; ++step) {
            const { from, to } = endsBetween(this.#first, this.#last, step / steps);
            const place = lerp(from, to, eased(step / steps, this.#curve));
            if (this.#world.sweep(before, place, this.#radius)) return false;
            before = place;
        }
        return true;
    }

    /** Returns the best path, if any is clear. */
    find() {
        const { from, to, fromPivot, toPivot } = this.#first;
        const turn = remainder(yawOf(unit(sub(to, toPivot))) - yawOf(unit(sub(from, fromPivot))), 360);
        const bases = [new BlendPath(true), new BlendPath(false), new BlendPath(true, turn > 0 ? -360 : 360)];
        // A roomy path is looked for first, so that the camera does not graze what it passes.
        for (const room of [2.5, 1.1]) {
            this.#probe = this.#radius * room;
            for (const base of bases) {
                if (this.#consider(base) && base === bases[0]) return base;
                for (const weight of [0.5, 0.3, 0.7]) this.#considerBulges(base, weight);
            }
            if (this.#cost < Infinity) break;
        }
        return this.#best;
    }

    /**
     * Tries paths that leave `base` furthest near one weight: in towards the pivot, out, up and to the sides.
     * @param {BlendPath} base
     * @param {number} weight
     */
    #considerBulges(base, weight) {
        const ends = endsBetween(this.#first, this.#last, weight);
        const inwards = sub(pivotAt(ends, weight), base.afresh().at(ends, weight));
        const span = distance(ends.from, ends.to);
        const side = unit(cross(sub(ends.to, ends.from), worldUp), xAxis);
        const early = clamp(1 - (weight - 0.3) * 2.5, 0, 1);
        const reach = 3 * weight * (1 - weight) * mix(early, 1 - early, weight);
        for (const [nearer, higher, aside] of bulges) {
            const outwards = addScaled(scale(worldUp, higher), side, aside);
            const offset = divide(addScaled(scale(inwards, nearer), outwards, span), reach);
            this.#consider(new BlendPath(base.arcs, base.extraTurn, scale(offset, early), scale(offset, 1 - early)));
        }
    }

    /**
     * Keeps a path if it is the best so far. Returns whether it was kept and has the pivot in sight throughout.
     * @param {BlendPath} path
     */
    #consider(path) {
        const [first, last, travelled] = [this.#first, this.#last, path.afresh()];
        const roomy = Math.max(
            0.6 * Math.min(distance(first.from, first.fromPivot), distance(last.to, last.toPivot)),
            1e-6,
        );
        const [places, pivots] = [[first.from], [first.fromPivot]];
        let cost = 0;
        for (let step = 0; step <= steps; ++step) {
            const [ends, weight] = [endsBetween(first, last, step / steps), eased(step / steps, this.#curve)];
            places[step] = travelled.at(ends, weight);
            pivots[step] = pivotAt(ends, weight);
            // Passing close to the pivot makes the view whip round.
            const crowding = Math.max(0, 1 - distance(places[step], pivots[step]) / roomy);
            if (step > 0) cost += distance(places[step], places[step - 1]) * (1 + costOfCrowding * crowding ** 2);
        }
        const whileSeen = cost;
        for (let step = 1; step <= steps && cost < this.#cost; ++step) {
            // The cameras themselves may stand nearer to a wall than the probe is wide.
            const radius = step <= 3 || step + 3 > steps ? this.#radius : this.#probe;
            if (this.#world.sweep(places[step - 1], places[step], radius)) return false;
            if (this.#world.sweep(places[step], lerp(places[step], pivots[step], 0.9), 0))
                cost += (costOfHiding * whileSeen) / steps;
        }
        if (cost >= this.#cost) return false;
        this.#best = path;
        this.#cost = cost;
        return cost === whileSeen;
    }
}
