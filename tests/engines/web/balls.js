import { Line3, Vector3 } from "three";
import { gap, vector } from "./support.js";

/** A world of solid balls, each with a `centre` and a `radius`. A ball is named by its index. */
export function ballWorld(balls) {
    const nearestOf = (contactWith) =>
        balls.map(contactWith).filter(Boolean).sort((a, b) => a.distance - b.distance)[0];
    return {
        sweep: (from, to, radius) =>
            nearestOf((ball) => {
                const offset = vector(from).sub(ball.centre);
                const way = vector(to).sub(from).normalize();
                const towards = -offset.dot(way);
                const square = towards ** 2 - (offset.lengthSq() - (ball.radius + radius) ** 2);
                if (towards <= 1e-6 * offset.length() || square <= 0) return null;
                const distance = Math.max(0, towards - Math.sqrt(square));
                if (distance >= gap(from, to)) return null;
                return { distance, normal: offset.addScaledVector(way, distance).normalize() };
            }),
        nearest: (point, reach) =>
            nearestOf(({ centre, radius }) => {
                const outside = gap(point, centre) - radius;
                const normal = vector(point).sub(centre).setLength(Math.sign(outside));
                return Math.abs(outside) < reach ? { distance: Math.abs(outside), normal } : null;
            }),
        occluders(from, to) {
            const line = new Line3(vector(from), vector(to));
            const crosses = ({ centre, radius }) =>
                gap(line.closestPointToPoint(vector(centre), true, new Vector3()), centre) < radius;
            return balls.flatMap((ball, index) => (crosses(ball) ? [{ name: String(index) }] : []));
        },
        encloses: (point) => balls.some(({ centre, radius }) => gap(point, centre) < radius),
    };
}
