/** @import { Carry } from "../carry.js" */
/** @import { BlendCurve, BlendRoute, FocusedFrame, Vec3 } from "../format.js" */
/** @import { Obstacles } from "../world.js" */
/** @import { AimedFrame } from "./blend.js" */
/** @import { Source } from "./sources.js" */

import { eased } from "../easing.js";
import { addScaled, divide, scale, sub, zero } from "../vector.js";
import { Blend } from "./blend.js";

/** Two times that are less than this many seconds apart count as the same, so rounding never moves a cut by a frame. */
export const sameInstant = 1e-9;
const mostLayers = 8;
const coastingTime = 0.5;

/**
 * One change of camera, which blends in over all the layers before it. `shown` is the result in the latest frame.
 * @typedef {{source: Source, time: number, seconds: number, blend: Blend, shown?: AimedFrame, velocity: Vec3}} Layer
 */

/**
 * Keeps track of which camera is live, and cuts or blends when that changes. A blend that is interrupted goes on
 * underneath the next one, so the picture never jumps in position or velocity.
 */
export class BlendStack {
    /** @type {Layer[]} */
    #layers;
    // Whether the first layer stands for blends that there was no room for. It then drifts to a stop on its own.
    #coasting = false;
    #cut = false;
    #time = 0;

    /** @param {Source} first */
    constructor(first) {
        this.#layers = [{ source: first, time: 0, seconds: 0, blend: new Blend("direct", "inOut"), velocity: zero }];
    }

    /** What is on screen, or is being blended to. */
    get live() {
        return this.#layers[this.#layers.length - 1].source;
    }

    get isBlending() {
        return this.#layers.length > 1;
    }

    /** The sources that the latest step showed, with the one that was chosen last at the end. */
    get sources() {
        return this.#layers.slice(this.#coasting ? 1 : 0).map(({ source }) => source);
    }

    /** Moves what the blends remember along with their cameras. @param {Carry} by */
    carry(by) {
        for (const layer of this.#layers) {
            const { shown } = layer;
            layer.blend.carry(by);
            layer.shown = shown && { ...shown, frame: { ...shown.frame, position: by.point(shown.frame.position) } };
            layer.velocity = by.direction(layer.velocity);
        }
    }

    /** Whether a camera is live, or is still part of a blend. @param {Source} source */
    shows(source) {
        return this.#layers.some((layer, index) => layer.source === source && (index > 0 || !this.#coasting));
    }

    /**
     * Makes another camera live.
     * @param {Source} source
     * @param {number} time
     * @param {{blend: number, curve: BlendCurve, route: BlendRoute}} transition
     */
    change(source, time, { blend, curve, route }) {
        this.#dropHidden(time);
        const layers = this.#layers;
        // These two curves start at full speed, which would be a jolt in the middle of another blend.
        if (layers.length > 1 && (curve === "linear" || curve === "out")) curve = "inOut";
        if (layers.length === mostLayers) {
            layers.shift();
            this.#coasting = true;
        }
        layers.push({ ...layers[layers.length - 1], source, time, seconds: blend, blend: new Blend(route, curve) });
        this.#cut = blend === 0;
    }

    /**
     * Returns the frame to show, and the source that has most weight in it. Call this once for each picture, in order
     * of time.
     * @param {number} time
     * @param {number} aspect
     * @param {Obstacles} [world]
     * @returns {{frame: FocusedFrame, source: Source}}
     */
    step(time, aspect, world) {
        const seconds = time - this.#time;
        this.#time = time;
        this.#dropHidden(time);
        const [base, ...blends] = this.#layers;
        let shown =
            this.#coasting && base.shown
                ? coast(base, base.shown, seconds)
                : show(base, base.source.advance(), seconds);
        let { source } = this.#layers[this.#coasting ? 1 : 0];
        for (const layer of blends) {
            const [own, progress] = [layer.source.advance(), (time - layer.time) / layer.seconds];
            shown = layer.blend.between(shown, own, progress, aspect, world);
            if (layer.blend.blocked) {
                layer.seconds = 0;
                shown = { ...own, frame: { ...own.frame, cut: true } };
            }
            if (layer.blend.blocked || eased(progress, layer.blend.curve) >= 0.5) source = layer.source;
            show(layer, shown, seconds);
        }
        const cut = this.#cut || shown.frame.cut;
        this.#cut = false;
        return { frame: { ...shown.frame, cut }, source };
    }

    /** Drops the layers that lie under a finished one. @param {number} time */
    #dropHidden(time) {
        const finished = this.#layers
            .map((layer) => time - layer.time >= layer.seconds - sameInstant)
            .lastIndexOf(true);
        if (finished <= 0) return;
        this.#layers.splice(0, finished);
        this.#coasting = false;
    }
}

/** @type {(layer: Layer, shown: AimedFrame, seconds: number) => AimedFrame} */
function show(layer, shown, seconds) {
    if (layer.shown && seconds > 0)
        layer.velocity = divide(sub(shown.frame.position, layer.shown.frame.position), seconds);
    return (layer.shown = shown);
}

/** @type {(layer: Layer, shown: AimedFrame, seconds: number) => AimedFrame} */
function coast(layer, shown, seconds) {
    const position = addScaled(shown.frame.position, layer.velocity, seconds);
    layer.velocity = scale(layer.velocity, Math.exp(-seconds / coastingTime));
    return (layer.shown = { ...shown, frame: { ...shown.frame, position } });
}
