// One conversation camera, "Talk", films everyone. The game only says who is talking.

import { Vector3 } from "three";
import { angleOf, makeFigure, turned } from "./figure.js";

/**
 * A line of dialogue, or else a choice between lists of lines.
 * @typedef {{who: string, text: string, shot?: string} | {choices: Line[][]}} Line
 */

/** Someone whom only the game knows. */
export class Person {
    /** Everyone who joins in when the hero talks to this person. @type {Person[]} */
    party = [this];
    /** @type {Line[]} */
    script = [];
    /** What is left of the script, starting with the line on screen. @type {Line[]} */
    #lines = [];
    /** The names of the latest speaker and of the one before. @type {string[]} */
    #speakers = [];

    /**
     * @param {string} name
     * @param {number} height
     * @param {string} colour
     * @param {Vector3} feet
     * @param {Vector3} gaze The point that the person faces at first.
     */
    constructor(name, height, colour, feet, gaze) {
        Object.assign(this, { name, height, prompt: `E: talk to ${name}` });
        this.object = makeFigure(height, colour);
        this.position = this.object.position.copy(feet);
        this.forward = new Vector3().subVectors(gaze, feet);
        this.object.rotation.y = angleOf(this.forward);
    }

    get caption() {
        const [line] = this.#lines;
        return line?.text ? `${line.who}: ${line.text}` : "";
    }

    get help() {
        return this.#lines[0]?.choices?.map(([{ text }], index) => `${index + 1}: ${text}`).join("\n") ?? "E: go on";
    }

    begin(director) {
        this.#speakers = [director.subject, this.name];
        director.converse("Talk", [director.subject, ...this.party.map(({ name }) => name)], 0.8);
        this.#say(director, this.script);
    }

    press(director, code) {
        const [{ choices }, ...rest] = this.#lines;
        const chosen = choices?.[["Digit1", "Digit2"].indexOf(code)];
        if (chosen) this.#say(director, [...chosen, ...rest]);
        else if (code === "KeyE" && !choices) this.#say(director, rest);
    }

    /** Runs in each frame from `begin` on, and returns false once the conversation is over. */
    play(director, hero) {
        if (this.#lines.length === 0) return false;
        // Everyone faces whoever is talking, who faces whoever spoke before.
        const [speaker, answered] = this.#speakers.map((who) => this.party.find(({ name }) => name === who) ?? hero);
        for (const each of [hero, ...this.party])
            each.forward.subVectors((each === speaker ? answered : speaker).position, each.position).setY(0);
        return true;
    }

    update(director, seconds) {
        this.object.rotation.y = turned(this.object.rotation.y, angleOf(this.forward), seconds);
        // The person is in the level. Given this very `position`, the camera leaves the body out while it films it.
        director.placeSubject(this.name, this.position, this.forward, this.height);
    }

    /** @param {Line[]} lines */
    #say(director, lines) {
        this.#lines = lines;
        const { who = null, shot } = lines[0] ?? {};
        if (who && who !== this.#speakers[0]) this.#speakers = [who, this.#speakers[0]];
        if (lines.length > 0) director.speak(who, shot);
        else director.release("Talk", 0.8);
    }
}
