/** Keeps an export up to date with the editor while the game runs. It connects again whenever the editor returns. */
export class LiveLink {
    /**
     * @param {Export} shots
     * @param {string} address From Game > Copy Link Address.
     */
    constructor(shots: Export, address: string);
    /** While the editor is scrubbing, its take's name and frame. @type {{name: string, frame: Frame} | undefined} */
    shown: {
        name: string;
        frame: Frame;
    } | undefined;
    get connected(): boolean;
    /**
     * Tells the editor about a frame, and returns the frame to show, which is the editor's while it is scrubbing.
     * @param {Frame} frame
     * @param {Player} player
     * @param {number} seconds How long the frame lasted.
     */
    step(frame: Frame, { position, forward, subject, take, look }: Player, seconds: number): Frame;
    /** Disconnects for good. */
    close(): void;
    #private;
}
/**
 * What the game says about a frame.
 */
export type Player = {
    /**
     * The player's feet.
     */
    position: Vec3;
    forward: Vec3;
    /**
     * The name of the subject that the player is.
     */
    subject?: string | undefined;
    /**
     * The name of the take that is playing. Edits to it are sent first.
     */
    take?: string | undefined;
    /**
     * What the game gave `look` in this frame.
     */
    look?: {
        yaw: number;
        pitch: number;
    } | undefined;
};
import type { Frame } from "./lib/format.js";
import type { Export } from "./lib/export.js";
import type { Vec3 } from "./lib/format.js";
