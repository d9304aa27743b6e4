// A stand-in for a character's model. Its origin is at its feet, and it faces +Z.

import { CapsuleGeometry, MathUtils, Mesh, MeshLambertMaterial, SphereGeometry } from "three";

/** @param {number} height @param {string} color */
export function makeFigure(height, color) {
    const [head, radius] = [height / 14, height / 8];
    const shoulders = height - 1.9 * head;
    const trunk = new CapsuleGeometry(radius, shoulders - 2 * radius, 6, 16).translate(0, shoulders / 2, 0);
    const figure = new Mesh(trunk, new MeshLambertMaterial({ color }));
    const addBall = (size, x, y, z, color) => {
        const ball = new SphereGeometry(size * head, 16, 12).translate(x * head, height + (y - 1) * head, z * head);
        figure.add(new Mesh(ball, new MeshLambertMaterial({ color })));
    };
    addBall(1, 0, 0, 0, "#f0c8a0");
    addBall(0.16, 0, -0.25, 0.97, "#e0a880");
    for (const x of [-0.36, 0.36]) addBall(0.13, x, 0.05, 0.88, "#202020");
    return figure;
}

/**
 * Eases an angle towards another, by the shorter way round. Both are in radians.
 * @param {number} angle
 * @param {number} goal
 * @param {number} seconds
 */
export function turned(angle, goal, seconds) {
    return MathUtils.damp(angle, angle + Math.atan2(Math.sin(goal - angle), Math.cos(goal - angle)), 8, seconds);
}

/** The rotation about Y at which a figure faces along a direction. @param {{x: number, z: number}} direction */
export const angleOf = ({ x, z }) => Math.atan2(x, z);
