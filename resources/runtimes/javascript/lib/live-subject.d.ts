/** @typedef {{subjectHeight: number, aimHeight: number}} Size A subject's exported heights, in metres. */
/** What a game has said about one subject, kept in the project's space. Whatever is not finite is left as it was. */
export class LiveSubject {
    feet: Vec3;
    yaw: number;
    /** Only a camera that tilts with its subject reads this and `up`. */
    forward: Vec3;
    up: Vec3;
    /** The height that the game has given, if any. @type {number | undefined} */
    height: number | undefined;
    /** The offset from the feet to the aim bone, once the game has placed one. @type {Vec3 | undefined} */
    bone: Vec3 | undefined;
    /** Whether the subject has been put somewhere else since the cameras last stepped. */
    teleported: boolean;
    /** In how many steps the subject has been found teleported. */
    teleports: number;
    /** Takes a pose from the game. @param {GameSpace} space @param {Vec3} position @param {Vec3} forward */
    place(space: GameSpace, position: Vec3, forward: Vec3): void;
    /** @param {Pick<GameSpace, "positionIn" | "directionIn">} space @param {Vec3} position @param {Vec3} forward */
    stand(space: Pick<GameSpace, "positionIn" | "directionIn">, position: Vec3, forward: Vec3): void;
    /** @param {GameSpace} space @param {Vec3} point */
    placeAim(space: GameSpace, point: Vec3): void;
    /**
     * Asks the world where the aim bone is, unless the game has said so for this step.
     * @param {GameSpace} space
     * @param {World | null} world
     * @param {SubjectData} data
     */
    findAim(space: GameSpace, world: World | null, { name, aimBone }: SubjectData): void;
    /** Takes in all that has been said for a frame, and counts a leap as a teleport. @param {number} seconds */
    settle(seconds: number): void;
    /** @param {Carry} by */
    carry(by: Carry): void;
    /** The metres from the feet up to the aim point. @param {Size} size */
    aimHeight({ subjectHeight, aimHeight }: Size): number;
    /** @param {Size} size */
    aimPoint(size: Size): Vec3;
    #private;
}
/**
 * A subject's exported heights, in metres.
 */
export type Size = {
    subjectHeight: number;
    aimHeight: number;
};
import type { Vec3 } from "./format.js";
import type { GameSpace } from "./game-space.js";
import type { World } from "./world.js";
import type { SubjectData } from "./format.js";
import type { Carry } from "./carry.js";
