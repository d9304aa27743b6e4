// Follows the frames of a game, and turns the faults that last long enough into errors.

import { Picture } from "./picture.js";
import { clipping, hasFaded, hidden, isInside, offscreen, tooClose } from "./rules.js";

/** A hidden subject that shows for less than this many seconds still counts as hidden. */
const glimpse = 0.1;

export class Judge {
    /**
     * Each has a `rule`, a `camera`, a `cause`, the `start` and `end` of the fault, and the player's `feet` and the
     * `eye` at the moment when it became an error.
     */
    errors = [];

    #level;
    #visible;
    /** For each rule, the seconds for which a fault is allowed, and the longest break that does not end it. */
    #patience;
    #faults = new Map();
    #lastEye;
    /** The number of errors when the player was last on a floor. */
    #confirmed = 0;

    /** @param {{grace?: number, visible?: number}} [check] The project's limits. */
    constructor(level, { grace = 0.5, visible = 0.25 } = {}) {
        this.#level = level;
        this.#visible = visible;
        this.#patience = {
            clipping: { allowed: 0, gap: glimpse },
            "too-close": { allowed: 0, gap: glimpse },
            "subject-hidden": { allowed: grace, gap: glimpse },
            "subject-offscreen": { allowed: grace, gap: 0 },
        };
    }

    /**
     * @param {object} moment Its `time` and length in `seconds`, the `frame`, the live `camera`, the player's `figure`,
     * whether the cameras on screen are meant to show the player (`showsPlayer`), and whether one of them is meant to
     * be in its head (`isFirstPerson`).
     */
    see(moment) {
        const { frame, figure, showsPlayer, isFirstPerson } = moment;
        const picture = new Picture(frame);
        const travelledFrom = frame.cut || frame.jump ? undefined : this.#lastEye;
        this.#lastEye = picture.eye;
        this.#note("clipping", clipping(this.#level.clippable, picture, travelledFrom), moment);
        if (!showsPlayer || hasFaded(frame, figure.name)) return;
        if (!isFirstPerson) this.#note("too-close", tooClose(figure, picture), moment);
        if (isInside(figure, picture)) return;
        this.#note("subject-offscreen", offscreen(figure, picture), moment);
        this.#note("subject-hidden", hidden(figure, picture, this.#level.opaque, frame, this.#visible), moment);
    }

    /** Says that the player is on a floor, so the errors until now stand. */
    confirm() {
        this.#confirmed = this.errors.length;
    }

    /** Forgets the errors since the player left the floor, and the faults that are under way. */
    restart() {
        this.errors.length = this.#confirmed;
        this.#faults.clear();
    }

    #note(rule, cause, { time, seconds, camera, figure }) {
        if (cause === undefined) return;
        const { allowed, gap } = this.#patience[rule];
        let fault = this.#faults.get(rule);
        if (!fault || time - fault.end > Math.max(gap - seconds / 2, seconds / 2)) {
            fault = { rule, start: time };
            this.#faults.set(rule, fault);
        }
        fault.end = time + seconds;
        if (fault.cause === undefined && fault.end - fault.start > allowed + 1e-6)
            this.errors.push(Object.assign(fault, { camera, cause, feet: figure.feet, eye: this.#lastEye }));
    }
}

const place = ({ x, y, z }) => `[${[x, y, z].map((value) => value.toFixed(2)).join(", ")}]`;

export const describe = ({ rule, start, end, camera, cause, feet, eye }) =>
    `${start.toFixed(2)} s for ${(end - start).toFixed(2)} s: ${rule} by "${camera}", ` +
    `feet ${place(feet)}, eye ${place(eye)}: ${cause}`;
