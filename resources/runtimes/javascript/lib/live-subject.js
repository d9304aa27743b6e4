/** @import { Carry } from "./carry.js" */
/** @import { SubjectData, Vec3 } from "./format.js" */
/** @import { GameSpace } from "./game-space.js" */
/** @import { World } from "./world.js" */

import { above } from "./bodies/mount.js";
import { LeapDetector } from "./leaps.js";
import { yawOf } from "./rotation.js";
import { add, isFiniteVector, sub, unit, vec, worldUp, zero } from "./vector.js";

/** @typedef {{subjectHeight: number, aimHeight: number}} Size A subject's exported heights, in metres. */

/** What a game has said about one subject, kept in the project's space. Whatever is not finite is left as it was. */
export class LiveSubject {
    feet = zero;
    yaw = 0;
    /** Only a camera that tilts with its subject reads this and `up`. */
    forward = vec(0, 0, -1);
    up = worldUp;
    /** The height that the game has given, if any. @type {number | undefined} */
    height;
    /** The offset from the feet to the aim bone, once the game has placed one. @type {Vec3 | undefined} */
    bone;
    /** Whether the subject has been put somewhere else since the cameras last stepped. */
    teleported = false;
    /** In how many steps the subject has been found teleported. */
    teleports = 0;

    #leaps = new LeapDetector();
    #wasPlaced = false;
    #wasWhole = false; // Whether any place so far was finite throughout.
    /** @type {Vec3 | undefined} */
    #placedBone;

    /** Takes a pose from the game. @param {GameSpace} space @param {Vec3} position @param {Vec3} forward */
    place(space, position, forward) {
        if (!this.#wasWhole) {
            // Cameras that had to start without a whole pose start again when there is one.
            this.#wasWhole = isFiniteVector(position) && isFiniteVector(forward);
            this.teleported ||= this.#wasPlaced && this.#wasWhole;
            this.#wasPlaced = true;
        }
        this.stand(space, position, forward);
    }

    /** @param {Pick<GameSpace, "positionIn" | "directionIn">} space @param {Vec3} position @param {Vec3} forward */
    stand(space, position, forward) {
        if (isFiniteVector(position)) this.feet = space.positionIn(position);
        if (!isFiniteVector(forward)) return;
        this.forward = unit(space.directionIn(forward), this.forward);
        this.yaw = yawOf(this.forward, this.yaw);
    }

    /** @param {GameSpace} space @param {Vec3} point */
    placeAim(space, point) {
        if (isFiniteVector(point)) this.#placedBone = space.positionIn(point);
    }

    /**
     * Asks the world where the aim bone is, unless the game has said so for this step.
     * @param {GameSpace} space
     * @param {World | null} world
     * @param {SubjectData} data
     */
    findAim(space, world, { name, aimBone }) {
        const point = aimBone && !this.#placedBone && world?.boneOf?.(name, aimBone);
        if (point) this.placeAim(space, point);
    }

    /** Takes in all that has been said for a frame, and counts a leap as a teleport. @param {number} seconds */
    settle(seconds) {
        if (this.#placedBone) this.bone = sub(this.#placedBone, this.feet);
        this.#placedBone = undefined;
        if (this.#leaps.hasLeapt(this.feet, seconds)) this.teleported = true;
        if (this.teleported) ++this.teleports;
    }

    /** @param {Carry} by */
    carry(by) {
        this.feet = by.point(this.feet);
        this.forward = by.direction(this.forward);
        this.yaw += by.yaw;
        this.#leaps.carry(by);
    }

    /** The metres from the feet up to the aim point. @param {Size} size */
    aimHeight({ subjectHeight, aimHeight }) {
        if (this.bone) return this.bone.y;
        return this.height && subjectHeight > 0 ? (aimHeight * this.height) / subjectHeight : aimHeight;
    }

    /** @param {Size} size */
    aimPoint(size) {
        return this.bone ? add(this.feet, this.bone) : above(this.feet, this.aimHeight(size));
    }
}
