/** A member of the cast, which a game places and animates while a take plays. */
export class Subject {
    /**
     * @param {() => SubjectData} latest
     * @param {(name: string) => Track} trackNamed
     * @param {Space} space
     */
    constructor(latest: () => SubjectData, trackNamed: (name: string) => Track, space: Space);
    /** The subject as it was exported, with its size, its model and its gaits. */
    get data(): SubjectData;
    /**
     * Where the subject is at a time of its take. Throws an Error if the export lacks the rail that it is on then.
     * @param {number} seconds The world's time, from the take's `worldTimeAt`.
     * @returns {SubjectPlace}
     */
    placeAt(seconds: number): SubjectPlace;
    /**
     * The clips that are playing at a time of its take. `time` is the second of the clip to show, which the game wraps
     * for a clip that loops. `weight` is from 0 to 1, and the gaits have what is left.
     * @param {number} seconds The world's time, from the take's `worldTimeAt`.
     */
    clipsAt(seconds: number): {
        name: string;
        time: number;
        weight: number;
        loop: boolean;
    }[];
    #private;
}
/**
 * Where a subject's feet are, and which way it faces.
 */
export type SubjectPlace = {
    position: Vec3;
    forward: Vec3;
};
import type { SubjectData } from "./format.js";
import type { Track } from "./track.js";
import type { Space } from "./space.js";
import type { Vec3 } from "./format.js";
