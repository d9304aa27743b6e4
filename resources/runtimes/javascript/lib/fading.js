/** @import { FadedObject, Vec3 } from "./format.js" */
/** @import { LiveSubject } from "./live-subject.js" */
/** @import { Rig } from "./rig.js" */
/** @import { Fade } from "./settings.js" */
/** @import { Occluder, ProjectWorld } from "./world.js" */

import { above, figureRadius } from "./bodies/mount.js";
import { clamp } from "./numbers.js";
import { distance } from "./vector.js";

const mostFaded = 32;

/**
 * The opacity of a surface that is `metres` from the eye: 1 at the fade distance, falling to 0 at a third of it.
 * @type {(metres: number, fadeDistance: number) => number}
 */
const nearOpacity = (metres, fadeDistance) => clamp((1.5 * metres) / fadeDistance - 0.5, 0, 1);

/** The metres from a point to a subject's capsule. @type {(feet: Vec3, height: number, point: Vec3) => number} */
function gapToFigure(feet, height, point) {
    const radius = figureRadius(height);
    return distance(point, above(feet, clamp(point.y - feet.y, radius, height - radius))) - radius;
}

/** What is faded in the picture of a camera, or of a director whichever camera it shows. */
export class Fading {
    /** @type {(Occluder & {opacity: number, crossed: boolean})[]} */
    #occluders = [];
    #started = false;

    /** Has the next step start as after a cut. */
    interrupt() {
        this.#started = false;
    }

    /**
     * Follows a frame, and returns what is faded in it.
     * @param {Rig} rig The camera on screen.
     * @param {Fade} fade The camera's settings, as its bindings left them.
     * @param {LiveSubject} subject
     * @param {{position: Vec3, cut: boolean}} frame
     * @param {{world?: ProjectWorld, seconds: number}} game
     * @returns {FadedObject[]}
     */
    step(rig, fade, subject, { position: eye, cut }, { world, seconds }) {
        const [object, height] = [rig.data.subject, subject.height ?? rig.subjectHeight];
        const afresh = cut || !this.#started;
        this.#started = true;
        if (afresh) this.#occluders = [];
        if (world && object && fade.occluders) {
            this.#cross(world.occluders(eye, subject.aimPoint(rig)));
            this.#cross(world.occluders(eye, above(subject.feet, height / 2)));
        }

        const within = object ? Math.max(fade.distance, rig.kind.takesLook ? fade.subject * height : 0) : 0;
        const own = within > 0 ? nearOpacity(gapToFigure(subject.feet, height, eye), within) : 1;
        /** @type {FadedObject[]} */
        const faded = own < 1 ? [{ object, opacity: own }] : [];
        if (this.#occluders.length === 0) return faded;
        this.#ease(fade, !afresh && fade.seconds > 0 ? ((1 - fade.opacity) * seconds) / fade.seconds : 1);
        for (const { name, id, opacity } of this.#occluders.slice(0, mostFaded - faded.length))
            faded.push(id === undefined ? { object: name, opacity } : { object: name, opacity, id });
        return faded;
    }

    /** @param {Iterable<Occluder>} found */
    #cross(found) {
        for (const { name, id } of found) {
            const known = this.#occluders.find((each) => (each.id ?? each.name) === (id ?? name));
            if (known) known.crossed = true;
            else if (this.#occluders.length < mostFaded) this.#occluders.push({ name, id, opacity: 1, crossed: true });
        }
    }

    /** Fades out what is in the way, and fades the rest back in. @param {Fade} fade @param {number} change */
    #ease({ opacity: least }, change) {
        for (const each of this.#occluders) {
            if (each.crossed) each.opacity = Math.max(each.opacity - change, least);
            else each.opacity += least < 1 ? change : 1;
            each.crossed = false;
        }
        this.#occluders = this.#occluders.filter(({ opacity }) => opacity < 1 - 1e-9);
    }
}
