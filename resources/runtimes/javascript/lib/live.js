/** @import { CameraData, Frame, Vec3 } from "./format.js" */
/** @import { Space } from "./space.js" */
/** @import { Track } from "./track.js" */
/** @import { World } from "./world.js" */
import { Rig } from "./rig.js";
import { unit } from "./vector.js";
import { projectWorld } from "./world.js";

/** @type {(camera: CameraData, space: Space) => CameraData} */
function inProjectSpace(camera, space) {
    const { body, aim, collision, lens } = camera;
    /** @param {number} length */
    const metres = (length) => length / space.unit;
    return {
        ...camera,
        aimHeight: metres(camera.aimHeight),
        height: metres(camera.height),
        body: {
            ...body,
            position: space.positionIn(body.position),
            distance: metres(body.distance),
            height: metres(body.height),
            lead: metres(body.lead),
        },
        aim: { ...aim, target: space.positionIn(aim.target) },
        collision: { ...collision, radius: metres(collision.radius) },
        lens: { ...lens, near: metres(lens.near), far: metres(lens.far), sizeDistance: metres(lens.sizeDistance) },
    };
}

/** A camera that follows the game's own subject, by the same maths as the editor's preview. */
export class LiveCamera {
    /** Without one there is no collision. @type {World | null} */
    world = null;

    #camera;
    #track;
    #space;
    #rig;

    /**
     * @param {CameraData} data
     * @param {Track | undefined} track
     * @param {Space} space
     * @param {number} aspect
     */
    constructor(data, track, space, aspect) {
        this.#camera = inProjectSpace(data, space);
        this.#track = track;
        this.#space = space;
        this.#rig = new Rig(this.#camera, track);
        /** The picture's width over its height. */
        this.aspect = aspect;
        /** The features that only the camera's baked take carries. @readonly */
        this.bakedOnly = data.bakedOnly.map(({ name }) => name);
    }

    /**
     * Moves the camera and its clock on by a frame. The first step puts it at rest on its ideal place.
     * @param {Vec3} subjectPosition Its feet.
     * @param {Vec3} subjectForward
     * @param {number} seconds How long the frame lasted; usually 0 for the first.
     * @param {readonly Vec3[]} group The feet of others to keep in frame, who are taken to be as tall as the subject.
     * @returns {Frame}
     */
    step(subjectPosition, subjectForward, seconds, group = []) {
        // One such step would spoil every later one.
        if (!Number.isFinite(seconds)) throw new RangeError(`A step must last a number of seconds, not ${seconds}.`);
        const space = this.#space;
        const frame = this.#rig.step({
            seconds,
            aspect: this.aspect,
            subject: space.positionIn(subjectPosition),
            facing: unit(space.directionIn(subjectForward)),
            group: group.map((feet) => space.positionIn(feet)),
            world: this.world ? projectWorld(this.world, space) : undefined,
        });
        return {
            ...frame,
            position: space.positionOut(frame.position),
            rotation: space.rotationOut(frame.rotation),
            near: frame.near * space.unit,
            far: frame.far * space.unit,
        };
    }

    /** Forgets all motion and sets the clock to 0, as for a subject that has teleported. */
    reset() {
        this.#rig = new Rig(this.#camera, this.#track);
    }
}
