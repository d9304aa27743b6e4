/** What a game has said about its conversation. */
export class LiveTalk {
    /** @param {(source: Source) => boolean} shows Whether a camera is live, or is still part of a blend. */
    constructor(shows: (source: Source) => boolean);
    /** The camera of the conversation that is going on, if one is. */
    get camera(): CameraSource | undefined;
    /** Those who are in the conversation that is going on. @returns {readonly string[]} */
    get party(): readonly string[];
    /** Whether the latest conversation's camera is live, or is still being blended from. */
    get isOnScreen(): boolean;
    /** @param {CameraSource} camera @param {string[]} names */
    isGoingOn(camera: CameraSource, names: string[]): boolean;
    /**
     * @param {CameraSource} camera
     * @param {string[]} names
     * @param {Vec3} eye Where the picture is taken from.
     * @param {Cast} cast
     */
    begin(camera: CameraSource, names: string[], eye: Vec3, cast: Cast): void;
    end(): void;
    /**
     * Returns false if there is no conversation, the speaker is not in it, or there is no such shot.
     * @param {string | undefined} name
     * @param {ShotSize | undefined} shot
     */
    speak(name: string | undefined, shot: ShotSize | undefined): boolean;
    /**
     * Returns the conversation as it is now. With none going on or being blended from, the player is alone in it.
     * @param {Cast} cast
     * @param {string} player
     * @param {Source | undefined} live
     * @returns {Talk}
     */
    now(cast: Cast, player: string, live: Source | undefined): Talk;
    #private;
}
import type { CameraSource } from "./sources.js";
import type { Vec3 } from "../format.js";
import type { Cast } from "./cast.js";
import type { ShotSize } from "../shots/shot-sizes.js";
import type { Source } from "./sources.js";
import type { Talk } from "../shots/talk.js";
