/** @import { Carry } from "../carry.js" */
/** @import { BlendCurve, BlendRoute, FocusedFrame, Vec3 } from "../format.js" */
/** @import { Obstacles } from "../world.js" */
/** @import { Ends } from "./path.js" */

import { Framer } from "../aim.js";
import { usualFocus } from "../aim-track.js";
import { eased, LevelTurn } from "../easing.js";
import { bothFovs, halfSize, mix, nearRadiusOf } from "../numbers.js";
import * as Q from "../rotation.js";
import { mixFocus } from "../take.js";
import { addScaled, angleBetween, distance, dot, lerp, sub, unit, vec, worldUp } from "../vector.js";
import { ClearRoute } from "./clear-route.js";
import { BlendPath, endsBetween, pivotAt } from "./path.js";

/**
 * A frame in the project's space, and what it looks at.
 * @typedef {object} AimedFrame
 * @property {FocusedFrame} frame
 * @property {Vec3} [target]
 * @property {boolean} [showsView] Whether the rotation is the player's own view, which a blend must not disturb.
 */

// The probe that guards a blend is a little smaller than a camera's, which may be resting on a wall.
const guardingShare = 0.95;

/**
 * What is decided in a blend's first frame, and kept so that the picture never jumps.
 * @typedef {object} Plan
 * @property {boolean} upright Neither camera is rolled so far that it has no horizon to keep.
 * @property {boolean} steep A camera looks almost straight up or down.
 * @property {boolean} holdsTarget
 */

/** The camera's target if that is in front of it, or else a point straight ahead. @param {AimedFrame} camera */
function pivotOf({ frame: { position, rotation, focusDistance }, target }) {
    const forward = Q.forwardOf(rotation);
    if (target && dot(sub(target, position), forward) > 0) return target;
    return addScaled(position, forward, focusDistance > 0 ? focusDistance : usualFocus);
}

/**
 * Where a point is in the picture, from -1 to 1 rightwards and upwards.
 * @type {(frame: FocusedFrame, point: Vec3) => Vec3}
 */
function placeIn(frame, point) {
    const seen = Q.rotate(Q.inverse(frame.rotation), sub(point, frame.position));
    const depth = Math.max(-seen.z, 1e-9);
    return vec(seen.x / depth / halfSize(frame.fovHorizontal), seen.y / depth / halfSize(frame.fovVertical), 0);
}

/** @param {BlendRoute} route */
const arcs = (route) => route === "around" || route === "clear";

/** @type {(cameras: AimedFrame[], route: BlendRoute) => Plan} */
function planFor(cameras, route) {
    const angles = cameras.map(({ frame }) => Q.anglesOf(frame.rotation));
    const bothFace = cameras.every(
        ({ frame, target }) => target && angleBetween(Q.forwardOf(frame.rotation), sub(target, frame.position)) < 75,
    );
    const reach = Math.min(...cameras.map((camera) => distance(pivotOf(camera), camera.frame.position)));
    const shared = bothFace && distance(pivotOf(cameras[0]), pivotOf(cameras[1])) < reach / 10;
    return {
        upright: angles.every(({ roll }) => Math.abs(roll) < 60),
        steep: angles.some(({ pitch }) => Math.abs(pitch) > 80),
        holdsTarget: shared || arcs(route),
    };
}

/** The rotation that puts a target at a place in the picture. @type {(plan: Plan, frame: FocusedFrame, target: Vec3,
 *     place: Vec3, roll: number) => FocusedFrame["rotation"]} */
function rotationPutting(plan, frame, target, place, roll) {
    const { position, rotation } = frame;
    const toTarget = unit(sub(target, position), Q.forwardOf(rotation));
    if (plan.upright && !plan.steep) {
        const [screenX, screenY] = [(1 + place.x) / 2, (1 - place.y) / 2];
        const framing = { screenX, screenY, deadWidth: 0, deadHeight: 0, damping: 0 };
        const forward = new Framer(framing, frame, roll, worldUp).onPlace(toTarget);
        return Q.rotationOf(Q.yawOf(forward, Q.anglesOf(rotation).yaw), Q.pitchOf(forward), roll);
    }
    // With no horizon to keep, the camera makes the smallest turn that puts the target in its place.
    const seen = unit(vec(place.x * halfSize(frame.fovHorizontal), place.y * halfSize(frame.fovVertical), -1));
    return Q.multiply(Q.swing(Q.rotate(rotation, seen), toTarget, Q.rotate(rotation, worldUp)), rotation);
}

/**
 * Mixes the frames of two cameras over the length of one transition. A level horizon stays level, and whatever both
 * cameras look at moves straight from one of its places in the picture to the other.
 */
export class Blend {
    /** Whether an automatic blend has found no way past the level, and must end with a cut. */
    blocked = false;

    #route;
    #path;
    /** @type {Plan | undefined} */
    #plan;
    /** @type {{ends: Ends, progress: number} | undefined} */
    #first;
    #routed = false;
    #detours = false;
    /** Where a guarded blend was in its latest frame. @type {Vec3 | undefined} */
    #last;
    #levelTurn = new LevelTurn();
    #turn = Q.identity;

    /** @param {BlendRoute} route @param {BlendCurve} curve */
    constructor(route, curve) {
        this.#route = route;
        this.curve = curve;
        this.#path = new BlendPath(arcs(route));
    }

    /**
     * @param {AimedFrame} from
     * @param {AimedFrame} to
     * @param {number} progress The share of the blend's time that has passed.
     * @param {number} aspect
     * @param {Obstacles} [world] What a clear route avoids.
     * @returns {AimedFrame}
     */
    between(from, to, progress, aspect, world) {
        const weight = eased(progress, this.curve);
        const plan = (this.#plan ??= planFor([from, to], this.#route));
        const [a, b] = [from.frame, to.frame];
        const { yaw, pitch, roll } = this.#levelTurn.between(a.rotation, b.rotation, weight);
        this.#turn = Q.signedLike(Q.multiply(Q.inverse(a.rotation), b.rotation), this.#turn);
        const frame = {
            time: weight < 0.5 ? a.time : b.time,
            position: lerp(a.position, b.position, weight),
            rotation: plan.upright
                ? Q.rotationOf(yaw, pitch, roll)
                : Q.multiply(a.rotation, Q.partOf(this.#turn, weight)),
            ...bothFovs(mix(a.fovVertical, b.fovVertical, weight), "vertical", aspect),
            near: mix(a.near, b.near, weight),
            far: mix(a.far, b.far, weight),
            cut: a.cut || b.cut,
            jump: a.jump || b.jump,
            ...mixFocus(a, b, weight),
            black: mix(a.black, b.black, weight),
            timeScale: mix(a.timeScale, b.timeScale, weight),
        };
        const showsView = Boolean(from.showsView && to.showsView) && !arcs(this.#route);
        const ends = { from: a.position, to: b.position, fromPivot: pivotOf(from), toPivot: pivotOf(to) };
        const guarded = this.#route === "auto";
        if (world && (guarded ? !showsView : this.#route === "clear") && !this.#routed)
            this.#findRoute(world, ends, progress, Math.max(nearRadiusOf(a), nearRadiusOf(b)));
        const target = plan.holdsTarget || this.#detours ? pivotAt(ends, weight) : undefined;
        if (target && !showsView) {
            frame.position = this.#path.at(ends, weight);
            const place = lerp(placeIn(a, ends.fromPivot), placeIn(b, ends.toPivot), weight);
            frame.rotation = rotationPutting(plan, frame, target, place, roll);
        }
        if (world && guarded) this.#guard(world, frame);
        return { frame, target, showsView };
    }

    /** Moves what the blend remembers along with its cameras. @param {Carry} by */
    carry(by) {
        this.#last &&= by.point(this.#last);
        if (this.#first) {
            const { ends } = this.#first;
            for (const key of /** @type {(keyof Ends)[]} */ (Object.keys(ends))) ends[key] = by.point(ends[key]);
        }
        this.#path.early = by.direction(this.#path.early);
        this.#path.late = by.direction(this.#path.late);
    }

    /**
     * The route is planned for cameras that keep moving as they began. This notices when they have not, and the blend
     * is about to touch the level.
     * @param {Obstacles} world
     * @param {FocusedFrame} frame
     */
    #guard(world, frame) {
        if (this.#last && !frame.cut && world.sweep(this.#last, frame.position, guardingShare * nearRadiusOf(frame)))
            this.blocked = true;
        this.#last = frame.position;
    }

    /**
     * Chooses a clear path in the blend's second frame, which is the first to show how the two cameras are moving.
     * @param {Obstacles} world
     * @param {Ends} ends
     * @param {number} progress
     * @param {number} radius
     */
    #findRoute(world, ends, progress, radius) {
        const first = (this.#first ??= { ends, progress });
        if (progress <= first.progress) return;
        const [start, finish] = [0, 1].map((share) =>
            endsBetween(first.ends, ends, (share - first.progress) / (progress - first.progress)),
        );
        this.#routed = true;
        const search = new ClearRoute(world, start, finish, this.curve, radius);
        if (this.#route === "auto" && search.isStraightClear()) return;
        const found = search.find();
        this.#path = found ?? new BlendPath(true);
        this.#detours = true;
        this.blocked = !found && this.#route === "auto";
    }
}
