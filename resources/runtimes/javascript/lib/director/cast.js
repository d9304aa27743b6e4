/** @import { SubjectData, Vec3 } from "../format.js" */
/** @import { Revision } from "../revision.js" */
/** @import { Space } from "../space.js" */

import { above } from "../bodies/mount.js";
import { unit, zero } from "../vector.js";

/** @typedef {{feet: Vec3, facing: Vec3, height?: number}} Pose It has a height only if the game has given one. */

/** @type {Pose} */
const nobody = { feet: zero, facing: zero };

/** What the game has told a director about the subjects. It takes the engine's space, and gives the project's. */
export class Cast {
    /** The names of those who have teleported since the last step. @type {Set<string>} */
    teleported = new Set();

    #space;
    #exported;
    /** @type {Map<string, Pose>} */
    #placed = new Map();

    /**
     * @param {Space} space
     * @param {Revision} revision
     * @param {() => SubjectData[]} subjects
     */
    constructor(space, revision, subjects) {
        this.#space = space;
        /** @param {SubjectData} data */
        const entry = (data) => ({ data, start: this.#pose(data.position, data.forward) });
        this.#exported = revision.follow(() => new Map(subjects().map((data) => [data.name, entry(data)])));
    }

    /**
     * @param {string} name
     * @param {Vec3} position
     * @param {Vec3} forward
     * @param {number} [height]
     */
    place(name, position, forward, height) {
        if (height !== undefined && !(Number.isFinite(height) && height > 0))
            throw new RangeError(`The height of "${name}" must be a number above 0, not ${height}.`);
        const metres = height === undefined ? this.#placed.get(name)?.height : height / this.#space.unit;
        this.#placed.set(name, this.#pose(position, forward, metres));
    }

    /** Returns false if the export has no such subject. @param {string} name */
    teleport(name) {
        const known = this.#exported().has(name);
        if (known) this.teleported.add(name);
        return known;
    }

    /** Where the game has put a subject, or else where it starts. @param {string} name */
    poseOf(name) {
        return this.#placed.get(name) ?? this.#exported().get(name)?.start ?? nobody;
    }

    /**
     * Returns a subject's aim point, or undefined if neither the game nor the export has the subject.
     * @param {string} name
     * @param {number} [aimHeight] The engine's units, in place of the subject's own aim height.
     */
    aimPointOf(name, aimHeight) {
        const [pose, data] = [this.poseOf(name), this.#exported().get(name)?.data];
        if (pose === nobody) return undefined;
        const exported = aimHeight ?? data?.aimHeight ?? 0;
        const metresInUnit = data && pose.height ? pose.height / data.height : 1 / this.#space.unit;
        return above(pose.feet, exported * metresInUnit);
    }

    /** @type {(position: Vec3, forward: Vec3, height?: number) => Pose} */
    #pose(position, forward, height) {
        return { feet: this.#space.positionIn(position), facing: unit(this.#space.directionIn(forward)), height };
    }
}
