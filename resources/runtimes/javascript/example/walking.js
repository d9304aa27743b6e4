// The keys, the mouse and the player's movement, which a real game has its own code for.

import { Vector3 } from "three";

const speed = 4.5;
const radius = 0.35;
const stepHeight = 0.45;
const longestDrop = 5;
const degreesInPixel = 0.2;

const held = new Set();
const pressed = [];
addEventListener("keydown", ({ code, repeat }) => {
    held.add(code);
    if (!repeat && /^(KeyE|Digit)/.test(code)) pressed.push(code);
});
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
const axis = (more, less) => Number(held.has(more)) - Number(held.has(less));

/** How far W A S D push to the right and forwards. */
export const stick = () => [axis("KeyD", "KeyA"), axis("KeyW", "KeyS")];

/** Returns the code of the next press of E or a digit, if there has been one. */
export const takeKey = () => pressed.shift();

/** Calls `look` with the degrees to the left and upwards, whenever the mouse is dragged over the picture. */
export function onMouseLook(canvas, look) {
    canvas.addEventListener("pointerdown", ({ pointerId }) => canvas.setPointerCapture(pointerId));
    canvas.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
        if (buttons) look(-movementX * degreesInPixel, -movementY * degreesInPixel);
    });
}

/** Moves `feet` onto the floor at `move` from where they are. They stay where they are if there is no floor. */
function stepOntoFloor(world, feet, move) {
    const above = feet.clone().add(move).setY(feet.y + stepHeight + radius);
    const floor = world.sweep(above, above.clone().setY(feet.y - longestDrop), radius / 2);
    if (floor) feet.copy(above).setY(above.y - floor.distance - radius / 2);
}

/** Moves `feet` and turns `forward`. The player slides along walls, and goes up and down steps. */
export function walk(world, feet, forward, direction, seconds) {
    const move = new Vector3().copy(direction).multiplyScalar(speed * seconds);
    if (move.lengthSq() === 0) return;
    forward.copy(move).normalize();
    const waist = feet.clone().setY(feet.y + stepHeight + radius);
    for (let bump = 0; bump < 3; ++bump) {
        const wall = world.sweep(waist, waist.clone().add(move), radius);
        if (!wall) return stepOntoFloor(world, feet, move);
        move.projectOnPlane(new Vector3().copy(wall.normal).setY(0).normalize());
    }
}
