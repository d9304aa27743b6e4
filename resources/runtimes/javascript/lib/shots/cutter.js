/** @import { ShotSize } from "./shot-sizes.js" */
/** @import { Talk } from "./talk.js" */

import { isSingle } from "./shot-sizes.js";

/** @typedef {{size: ShotSize, subject: number, wasAsked?: boolean}} ShotWish The shot to cut to. */

// These lengths of time are shares of the pace.
const shortLine = 0.15;
const shortestShot = 0.3;
const reaction = 0.4;
const establishing = 0.5;
const silence = 0.5;
const groupShot = 0.75;
const longLine = 1.25;

/** After so many short lines in a row, everyone is shown together. */
const quickLinesInExchange = 3;
/** The sizes close in and ease off again. They go in pairs, so that a shot matches its reverse. */
const tensions = [0.05, 0.5, 0.9, 0.25];

/**
 * Decides when a conversation cuts, and to whom at what size. It is never told how long a line will be, so it waits a
 * moment before it goes to a new speaker, and a line that is over by then has no shot.
 */
export class Cutter {
    shotAge = 0;

    #speaker;
    #pace = 0;
    #lineAge = 0;
    #untilReaction = longLine;
    #servesLine = false; // Whether the present shot was cut to during the present line.
    #quickLines = 0;
    #cuts = 0;
    #singles = 0; // Since everyone was last shown together.
    #linesShown = 0;

    /** The first shot establishes the scene, unless the game has asked for another. @param {Talk} talk */
    constructor({ speaker, shot }) {
        this.#speaker = speaker;
        /** The present shot. @type {ShotWish} */
        this.wish = { size: shot ?? "wide", subject: speaker ?? 0, wasAsked: shot !== undefined };
        this.#cutTo(this.wish);
    }

    /**
     * Advances by a frame, and returns the shot to cut to, if it is time for one.
     * @param {Talk} talk
     * @param {number} partner
     * @param {number} seconds
     * @param {{pace: number, closeness: number}} style
     */
    step({ party, speaker, shot }, partner, seconds, { pace, closeness }) {
        this.#pace = pace;
        this.shotAge += seconds;
        this.#lineAge += seconds;
        if (speaker !== this.#speaker) this.#hear(speaker);
        const { size, subject } = this.wish;
        if (shot) return this.#grant({ size: shot, subject: speaker ?? subject, wasAsked: true });
        const showsAll = !isSingle(size);
        const together = party.length > 2 ? "full" : "twoShot";
        if (!this.#lasts(this.shotAge, this.#cuts === 1 ? establishing : shortestShot)) return undefined;
        const isExchange = this.#quickLines >= quickLinesInExchange && !this.#lasts(this.#lineAge, 2 * shortLine);
        if (speaker === undefined || isExchange) {
            const isDue = speaker !== undefined || this.#lasts(this.#lineAge, silence);
            return isDue && !showsAll ? this.#cutTo({ size: together, subject }) : undefined;
        }
        if (!this.#lasts(this.#lineAge, shortLine)) return undefined;
        if (!showsAll && subject === speaker) return this.#react(partner);
        if (this.#servesLine && !this.#lasts(this.shotAge, showsAll ? groupShot : reaction)) return undefined;
        const singlesInRun = 4 + 2 * Math.floor(4 * closeness + 0.5);
        const next = this.#singles >= singlesInRun ? together : this.#nextSingle(closeness);
        return this.#cutTo({ size: next, subject: speaker });
    }

    /** Returns the present shot again, for a camera that has lost its picture, unless that would cut too soon. */
    retake() {
        if (!this.#lasts(this.shotAge, shortestShot)) return undefined;
        this.shotAge = 0;
        return this.wish;
    }

    /** @param {number} age @param {number} share */
    #lasts(age, share) {
        return age >= share * this.#pace - 1e-6;
    }

    /** @param {number | undefined} speaker */
    #hear(speaker) {
        if (this.#speaker !== undefined)
            this.#quickLines = this.#lasts(this.#lineAge, 2 * shortLine) ? 0 : this.#quickLines + 1;
        this.#speaker = speaker;
        this.#lineAge = 0;
        this.#servesLine = false;
        this.#untilReaction = longLine;
    }

    /** @param {ShotWish} asked */
    #grant(asked) {
        const { size, subject } = this.wish;
        const isOnScreen = asked.size === size && (asked.subject === subject || !isSingle(size));
        return isOnScreen ? undefined : this.#cutTo(asked);
    }

    /**
     * Each reaction within a line waits twice as long as the last, so the picture settles while a player is away.
     * @param {number} listener
     */
    #react(listener) {
        if (!this.#lasts(Math.min(this.shotAge, this.#lineAge), this.#untilReaction)) return undefined;
        this.#untilReaction *= 2;
        return this.#cutTo({ size: this.wish.size === "medium" ? "medium" : "closeUp", subject: listener });
    }

    /** @param {number} closeness @returns {ShotSize} */
    #nextSingle(closeness) {
        const tension = tensions[Math.floor(this.#linesShown++ / 2) % tensions.length] + 1.3 * (closeness - 0.5);
        if (tension < 0.33) return "overShoulder";
        return tension < 0.75 ? "medium" : "closeUp";
    }

    /** @param {ShotWish} wish @returns {ShotWish} */
    #cutTo(wish) {
        ++this.#cuts;
        this.#singles = isSingle(wish.size) ? this.#singles + 1 : 0;
        this.shotAge = 0;
        this.#servesLine = true;
        return (this.wish = wish);
    }
}
