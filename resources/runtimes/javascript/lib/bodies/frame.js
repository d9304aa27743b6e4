/** @import { Quat, Vec3 } from "../format.js" */
/** @import { BodyInput, Mount } from "./mount.js" */

import { bothFovs, clamp, halfSize } from "../numbers.js";
import { forwardOf, inverse, rotate, rotationOf } from "../rotation.js";
import { advanceExact, atRest, limitLag } from "../spring.js";
import { add, addScaled, sub, vec, worldUp } from "../vector.js";
import { everyoneOf, middleOf, springOf, watchedPoint } from "./mount.js";

const spare = 1.1;

/**
 * Returns the depth at which the whole group fits. Each member is a ball, which must fit between the far edge of the
 * dead zone and the picture's edge. `target` is in the camera's axes, and `half` is the picture's size at a depth of 1.
 * @type {(input: BodyInput, toCamera: Quat, target: Vec3, half: Vec3) => number}
 */
function depthFor(input, toCamera, target, half) {
    const { aim, body } = input.rig;
    let depth = body.distance;
    for (const member of input.group.length > 0 ? everyoneOf(input) : []) {
        const seen = sub(rotate(toCamera, middleOf(member)), target);
        for (const [offset, tangent, place, dead] of [
            [seen.x, half.x, 2 * aim.screenX - 1, aim.deadWidth],
            [seen.y, half.y, 1 - 2 * aim.screenY, aim.deadHeight],
        ]) {
            for (const side of [-1, 1]) {
                const room = Math.max(1 - side * place - dead, 0.1) * tangent;
                const reach = side * offset + (member.height / 2) * Math.hypot(1, tangent) + seen.z * tangent;
                depth = Math.max(depth, (spare * reach) / room);
            }
        }
    }
    return depth;
}

/** A camera that never turns. It moves to keep its subject in the dead zone, and backs away to hold a group. */
export class FrameBody {
    /** @param {BodyInput} input @returns {Mount} */
    step(input) {
        const { rig, before, seconds } = input;
        const { aim, lens } = rig;
        const { yaw, pitch, stiffness, maxLag } = rig.body;
        const rotation = rotationOf(yaw, pitch, lens.roll);
        const toCamera = inverse(rotation);
        const fovs = bothFovs(lens.fov, lens.fovAxis, input.aspect);
        const half = vec(halfSize(fovs.fovHorizontal), halfSize(fovs.fovVertical), 0);
        const target = rotate(toCamera, watchedPoint(input));
        const depth = depthFor(input, toCamera, target, half);

        let goal = addScaled(target, vec((1 - 2 * aim.screenX) * half.x, (2 * aim.screenY - 1) * half.y, 1), depth);
        const idealBefore = before?.ideal ?? before?.position;
        if (idealBefore) {
            const stay = sub(rotate(toCamera, idealBefore), goal);
            const [wide, high] = [aim.deadWidth * half.x * Math.abs(depth), aim.deadHeight * half.y * Math.abs(depth)];
            goal = add(goal, vec(clamp(stay.x, -wide, wide), clamp(stay.y, -high, high), 0));
        }
        const ideal = rotate(rotation, goal);
        let spring = atRest(ideal);
        if (before && idealBefore) {
            const free = advanceExact(springOf(before), idealBefore, ideal, stiffness, seconds);
            spring = limitLag(free, idealBefore, ideal, maxLag, seconds);
        }
        return { ...spring, forward: forwardOf(rotation), up: worldUp, yaw, keyTime: 0, pitch, ideal };
    }
}
