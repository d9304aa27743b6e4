/**
 * Films one conversation: cuts when the `Cutter` says, to a setup that the search finds, and follows the party between
 * cuts.
 */
export class Conversation {
    /** Finds the first shot. @param {Talk} talk Its party has at least two members. @param {ShotStyle} lenses */
    constructor(talk: Talk, lenses: ShotStyle);
    /** Whether a talk is still the one that this conversation began with. @param {Talk} talk */
    films({ number, party }: Talk): boolean;
    /**
     * Advances by a frame, and returns whether the camera has cut.
     * @param {Talk} talk
     * @param {ConversationStyle} style
     * @param {ShotStyle} lenses
     * @param {number} seconds
     */
    step(talk: Talk, style: ConversationStyle, lenses: ShotStyle, seconds: number): boolean;
    /** @param {ConversationStyle} style @param {boolean} cut @returns {ConversationFrame} */
    frame({ stillness }: ConversationStyle, cut: boolean): ConversationFrame;
    #private;
}
/**
 * The designer's settings for a conversation camera, apart from its lenses.
 */
export type ConversationStyle = {
    /**
     * The seconds of a usual shot.
     */
    pace: number;
    /**
     * From 0, for loose shots over the shoulder, to 1, for tight close-ups.
     */
    closeness: number;
    /**
     * From 0, to follow every move and creep in, to 1, to move only when it must.
     */
    stillness: number;
};
/**
 * One frame of a conversation.
 */
export type ConversationFrame = {
    position: Vec3;
    yaw: number;
    pitch: number;
    /**
     * Vertical.
     */
    fov: number;
    cut: boolean;
    /**
     * The head of the one whom the shot favours.
     */
    focus: Vec3;
};
import type { Talk } from "./talk.js";
import type { ShotStyle } from "./setup-search.js";
import type { Vec3 } from "../format.js";
