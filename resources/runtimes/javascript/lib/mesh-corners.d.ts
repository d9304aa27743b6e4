/**
 * Adds the corners of a mesh's triangles to a list, in world space, as a MeshWorld takes them.
 * @param {number[]} corners
 * @param {{count: number, indexAt: (corner: number) => number, vertexAt: (index: number) => number[]}} mesh
 * @param {ArrayLike<number>[]} matrices Applied in order. Each has its translation in elements 12 to 14.
 * @param {boolean} reversed Whether to reverse the order of each triangle's corners.
 */
export function addCorners(corners: number[], { count, indexAt, vertexAt }: {
    count: number;
    indexAt: (corner: number) => number;
    vertexAt: (index: number) => number[];
}, matrices: ArrayLike<number>[], reversed: boolean): void;
