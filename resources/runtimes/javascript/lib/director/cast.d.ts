/** What the game has told a director about the subjects. It takes the engine's space, and gives the project's. */
export class Cast {
    /**
     * @param {Space} space
     * @param {Revision} revision
     * @param {() => SubjectData[]} subjects
     */
    constructor(space: Space, revision: Revision, subjects: () => SubjectData[]);
    /** The names of those who have teleported since the last step. @type {Set<string>} */
    teleported: Set<string>;
    /**
     * @param {string} name
     * @param {Vec3} position
     * @param {Vec3} forward
     * @param {number} [height]
     */
    place(name: string, position: Vec3, forward: Vec3, height?: number): void;
    /** Returns false if the export has no such subject. @param {string} name */
    teleport(name: string): boolean;
    /** Where the game has put a subject, or else where it starts. @param {string} name */
    poseOf(name: string): Pose;
    /**
     * Returns a subject's aim point, or undefined if neither the game nor the export has the subject.
     * @param {string} name
     * @param {number} [aimHeight] The engine's units, in place of the subject's own aim height.
     */
    aimPointOf(name: string, aimHeight?: number): Vec3 | undefined;
    #private;
}
/**
 * It has a height only if the game has given one.
 */
export type Pose = {
    feet: Vec3;
    facing: Vec3;
    height?: number;
};
import type { Vec3 } from "../format.js";
import type { Space } from "../space.js";
import type { Revision } from "../revision.js";
import type { SubjectData } from "../format.js";
