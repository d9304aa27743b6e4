// What changes a camera's numbers for the length of one step: its bindings, and the player's options.

/** @import { BindingData, Curve } from "./format.js" */
/** @import { GameState } from "./game-state.js" */
/** @import { Rig } from "./rig.js" */

import { refuseUnknown } from "./field-reader.js";
import { clamp, halfSize, valueAt } from "./numbers.js";
import { settableFields } from "./settings.js";
import { lagNumber } from "./spring.js";

/** One of a camera's numbers, which can take another value for a while. */
class Override {
    #group;
    #key;
    #own = NaN; // The camera's own value, while another is in its place.

    /** @param {Rig} rig @param {string} setting */
    constructor(rig, setting) {
        const [group, key] = setting.split(".");
        /** @type {Record<string, number>} */
        this.#group = Reflect.get(rig, group);
        this.#key = key;
    }

    /** @param {number} value */
    set(value) {
        if (Number.isNaN(this.#own)) this.#own = this.#group[this.#key];
        this.#group[this.#key] = value;
    }

    restore() {
        if (Number.isNaN(this.#own)) return;
        this.#group[this.#key] = this.#own;
        this.#own = NaN;
    }
}

/**
 * Makes one of a camera's numbers follow a curve, which is in the project's space.
 * @typedef {object} Binding
 * @property {string} setting
 * @property {string} input
 * @property {Curve} curve
 * @property {number} damping Seconds in which the setting makes up 63% of a change.
 * @property {number} least
 * @property {number} most
 */

/** Throws an Error if the setting cannot be bound. @type {(camera: string, data: BindingData) => Binding} */
export function bindingOf(camera, { setting, input, curve, damping }) {
    const { least, most } = settableFields.get(setting) ?? refuseUnknown(camera, `binds "${setting}"`);
    if (curve.length === 0) throw new Error(`Camera "${camera}" binds "${setting}" to no curve. Export it again.`);
    return { setting, input, curve, damping, least, most };
}

/** Whether one of a camera's bindings reads a parameter. @type {(bindings: BindingData[], name: string) => boolean} */
export const readsParameter = (bindings, name) =>
    name !== "pitch" && name !== "speed" && bindings.some(({ input }) => input === name);

/** Writes a running camera's bound numbers and the player's options into its rig, and takes them out again. */
export class Tuning {
    #rig;
    /** @type {Map<string, Override>} */
    #overrides = new Map();
    /** @type {{binding: Binding, override: Override, goal: number, value: number}[]} */
    #bound;

    /**
     * @param {Rig} rig
     * @param {Tuning} [before] The tuning of the rig that this one replaces, whose damping carries on.
     */
    constructor(rig, before) {
        this.#rig = rig;
        this.#bound = rig.bindings.map((binding) => {
            const old = before && before.#bound.find((each) => each.binding.setting === binding.setting);
            const override = this.#override(binding.setting);
            return { binding, override, goal: old?.goal ?? NaN, value: old?.value ?? NaN };
        });
    }

    /**
     * Sets the numbers that follow the subject's speed or a parameter.
     * @param {number} speed
     * @param {Map<string, number>} parameters
     * @param {number} seconds
     */
    bindToGame(speed, parameters, seconds) {
        for (let index = 0; index < this.#bound.length; ++index) {
            const { input } = this.#bound[index].binding;
            if (input !== "pitch") this.#bind(index, input === "speed" ? speed : (parameters.get(input) ?? 0), seconds);
        }
    }

    /** Sets the numbers that follow the view's pitch. @param {number} pitch @param {number} seconds */
    bindToPitch(pitch, seconds) {
        for (let index = 0; index < this.#bound.length; ++index)
            if (this.#bound[index].binding.input === "pitch") this.#bind(index, pitch, seconds);
    }

    /** A wider lens has a larger near plane, so the probe grows with it. @param {GameState} game */
    applyOptions({ shakeScale, fovOffset }) {
        const { shake, lens, collision } = this.#rig;
        if (shakeScale !== 1) this.#override("shake.strength").set(shake.strength * shakeScale);
        if (fovOffset === 0) return;
        const fov = clamp(lens.fov + fovOffset, 1, 179);
        this.#override("collision.radius").set(collision.radius * Math.max(1, halfSize(fov) / halfSize(lens.fov)));
        this.#override("lens.fov").set(fov);
    }

    restore() {
        if (this.#overrides.size > 0) for (const override of this.#overrides.values()) override.restore();
    }

    /** @param {string} setting */
    #override(setting) {
        let override = this.#overrides.get(setting);
        if (!override) this.#overrides.set(setting, (override = new Override(this.#rig, setting)));
        return override;
    }

    /** A binding's first frame has no damping. @param {number} index @param {number} input @param {number} seconds */
    #bind(index, input, seconds) {
        const bound = this.#bound[index];
        const { curve, least, most, damping } = bound.binding;
        const goal = clamp(valueAt(curve, input), least, most);
        bound.value = Number.isNaN(bound.goal) ? goal : lagNumber(bound.value, bound.goal, goal, damping, seconds);
        bound.goal = goal;
        bound.override.set(bound.value);
    }
}
