/**
 * Sends a level to the editor, which keeps it beside the open project. Resolves to the name that the editor gave the
 * file, or rejects with the editor's reason.
 * @param {ArrayBuffer | ArrayBufferView} bytes A GLB file that refers to no other file.
 * @param {string} address From Game > Copy Link Address.
 * @returns {Promise<string>}
 */
export function sendLevelFile(bytes: ArrayBuffer | ArrayBufferView, address: string): Promise<string>;
/** Keeps an export up to date with the editor while the game runs. It connects again whenever the editor returns. */
export class LiveLink {
    /**
     * @param {Export | null} shots A game that keeps its own camera gives null, and calls `report` in place of `step`.
     * @param {string} address From Game > Copy Link Address.
     */
    constructor(shots: Export | null, address: string);
    /** It is set while the editor is scrubbing, or replaying a finding. @type {Shown | undefined} */
    shown: Shown | undefined;
    get connected(): boolean;
    /**
     * Tells the editor about a frame, and returns the frame to show, which is the editor's while it is scrubbing.
     * @param {Frame} frame
     * @param {Player} player
     * @param {number} seconds How long the frame lasted.
     */
    step(frame: Frame, player: Player, seconds: number): Frame;
    /**
     * Tells the editor about a frame of the game's own camera, on a link that has no export.
     * @param {ThreeCamera | BabylonCamera} camera The camera on screen. A change to another is a cut.
     * @param {Player} player
     * @param {number} seconds The time by which the game has just moved the camera on.
     */
    report(camera: ThreeCamera | BabylonCamera, player: Player, seconds: number): void;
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
/**
 * What the editor is showing.
 */
export type Shown = {
    /**
     * The name of the take.
     */
    name: string;
    frame: Frame;
    /**
     * While a finding is replayed, the player's
     * subject, its feet and the way that it faces.
     */
    player?: {
        subject: string;
        position: Vec3;
        forward: Vec3;
    } | undefined;
};
/**
 * The members of three.js's PerspectiveCamera that `report` uses.
 */
export type ThreeCamera = {
    updateWorldMatrix: (parents: boolean, children: boolean) => void;
    matrixWorld: {
        elements: ArrayLike<number>;
    };
    projectionMatrix: {
        elements: ArrayLike<number>;
    };
    near: number;
    far: number;
};
/**
 * The members of Babylon.js's Camera that `report` uses.
 */
export type BabylonCamera = {
    getWorldMatrix: () => {
        m: ArrayLike<number>;
    };
    getProjectionMatrix: () => {
        m: ArrayLike<number>;
    };
    minZ: number;
    maxZ: number;
};
import type { Frame } from "./lib/format.js";
import type { Export } from "./lib/export.js";
import type { Vec3 } from "./lib/format.js";
