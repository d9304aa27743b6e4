/** What a game has told a live camera or a director, in the project's space, and the clock of their steps. */
export class GameState {
    /** @param {Space} space @param {number} aspect */
    constructor(space: Space, aspect: number);
    time: number;
    /** How long the present step lasts. */
    seconds: number;
    shakeScale: number;
    fovOffset: number;
    /** How far the player has turned the view since the last step, leftwards and upwards. */
    look: {
        yaw: number;
        pitch: number;
    };
    /** @type {Map<string, number>} */
    parameters: Map<string, number>;
    /** The name of the subject, or else the point, that is locked on to. @type {string | Vec3 | undefined} */
    lock: string | Vec3 | undefined;
    impulses: Impulses;
    /** @type {ProjectWorld | undefined} */
    world: ProjectWorld | undefined;
    /** The latest frame before its jolts, with the player's feet and aim point in that frame. */
    latest: {
        position: Vec3;
        rotation: import("./format.js").Quat;
        far: number;
        feet: Vec3;
        aim: Vec3;
    };
    space: GameSpace;
    aspect: number;
    /** @param {World | null} world */
    useWorld(world: World | null): ProjectWorld | undefined;
    /**
     * Places the player and advances the clock. A position that is not finite stops the clock, and the next good one
     * makes up the time.
     * @param {LiveBase} live The owner of the properties that the game sets.
     * @param {LiveSubject} player
     * @param {Vec3} position
     * @param {Vec3} forward
     * @param {number} seconds
     */
    begin({ aspect, up, shakeScale, fovOffset, world }: LiveBase, player: LiveSubject, position: Vec3, forward: Vec3, seconds: number): void;
    /**
     * Adds the jolts and what is faded to a frame, and converts it for the game.
     * @param {FocusedFrame} frame
     * @param {Vec3} feet This and `aim` are the player's.
     * @param {Vec3} aim
     * @param {number} fadeDistance In metres.
     * @param {FadedObject[]} faded
     */
    finish(frame: FocusedFrame, feet: Vec3, aim: Vec3, fadeDistance: number, faded: FadedObject[]): LiveFrame;
    /**
     * Returns the carry that moves and turns the player, or undefined for numbers that are not finite.
     * @param {Vec3} offset In the game's space.
     * @param {number} yaw
     */
    carryOf(offset: Vec3, yaw: number): Carry | undefined;
    #private;
}
import type { Vec3 } from "./format.js";
import { Impulses } from "./impulses.js";
import { ProjectWorld } from "./world.js";
import { GameSpace } from "./game-space.js";
import type { World } from "./world.js";
import type { LiveBase } from "./live-base.js";
import type { LiveSubject } from "./live-subject.js";
import type { FocusedFrame } from "./format.js";
import type { FadedObject } from "./format.js";
import { LiveFrame } from "./live-frame.js";
import { Carry } from "./carry.js";
import type { Space } from "./space.js";
