/** @import { Quat, SpaceData, Vec3 } from "./format.js" */
import { multiply, quat } from "./rotation.js";
import { addScaled, cross, divide, dot, scale, vec } from "./vector.js";

/** Converts out to an engine's space from the project's, in which all the maths is done, and back in. */
export class Space {
    #data;

    /** @param {SpaceData} data */
    constructor(data) {
        this.#data = data;
        /** The engine's units in a metre. @readonly */
        this.unit = data.unit;
    }

    /** @param {Vec3} v */
    directionOut(v) {
        const { x, y, z } = this.#data;
        return addScaled(addScaled(scale(x, v.x), y, v.y), z, v.z);
    }

    /** @param {Vec3} v */
    directionIn(v) {
        const { x, y, z } = this.#data;
        return vec(dot(x, v), dot(y, v), dot(z, v));
    }

    /** @param {Vec3} p */
    positionOut(p) {
        return scale(this.directionOut(p), this.unit);
    }

    /** @param {Vec3} p */
    positionIn(p) {
        return divide(this.directionIn(p), this.unit);
    }

    /** @param {Quat} q */
    rotationOut(q) {
        const { x, y, z, cameraTurn } = this.#data;
        const handedness = dot(cross(x, y), z);
        return multiply(quat(scale(this.directionOut(q), handedness), q.w), cameraTurn);
    }
}
