/**
 * Adds the corners of a mesh's triangles to a list, in world space, as a MeshWorld takes them.
 * @param {number[]} corners
 * @param {{count: number, indexAt: (corner: number) => number, vertexAt: (index: number) => number[]}} mesh
 * @param {ArrayLike<number>[]} matrices Applied in order. Each has its translation in elements 12 to 14.
 * @param {boolean} reversed Whether to reverse the order of each triangle's corners.
 */
export function addCorners(corners, { count, indexAt, vertexAt }, matrices, reversed) {
    for (let first = 0; first + 3 <= count; first += 3) {
        for (const corner of reversed ? [2, 1, 0] : [0, 1, 2]) {
            const placed = matrices.reduce(
                (/** @type {number[]} */ [x, y, z], m) =>
                    [0, 1, 2].map((i) => m[i] * x + m[i + 4] * y + m[i + 8] * z + m[i + 12]),
                vertexAt(indexAt(first + corner)),
            );
            corners.push(...placed);
        }
    }
}
