/** @import { BatchedMesh, BufferGeometry, InstancedMesh, LOD, Material, Mesh, Object3D } from "three" */
/** @import { Labels } from "./roles.js" */
/** @import { Drawing, Showing } from "./scene-reader.js" */

import { columnOf } from "./matrix.js";
import { keyOfRun, Shape, ShapeCache } from "./shape.js";
import { instancesIn } from "./three-batch.js";

/**
 * Any object of a scene. Its flags, such as `isMesh`, say which of these members it really has.
 * @typedef {Object3D & Partial<Record<"isGroup" | "isCamera" | "isLOD" | "isSkinnedMesh", boolean>>
 *     & Pick<Mesh, "isMesh" | "geometry" | "material" | "morphTargetInfluences" | "getVertexPosition">
 *     & Pick<InstancedMesh, "isInstancedMesh" | "instanceMatrix" | "count"> & Pick<LOD, "levels">
 *     & Pick<BatchedMesh, "isBatchedMesh">} Node
 */

const [backSide, doubleSide] = [1, 2];

/** Whether bones or morph targets move a mesh's vertices. @param {Node} mesh */
export const isPosed = (mesh) => Boolean(mesh.isSkinnedMesh || mesh.morphTargetInfluences?.length);

/** @param {Material | undefined} material */
const isSeen = (material) => Boolean(material?.visible && !("wireframe" in material && material.wireframe));

/** @param {BufferGeometry["attributes"][string] | null} attribute */
const versionOf = (attribute) => attribute && ("data" in attribute ? attribute.data : attribute).version;

/** @type {WeakMap<BufferGeometry, string>} */
const madeUpNames = new WeakMap();

/**
 * A name for a mesh that has none, so that a rule can be saved for it. It comes from the geometry, and so stays the
 * same when the rest of the level changes.
 * @param {Node} mesh
 */
function madeUpNameOf({ geometry, isBatchedMesh }) {
    if (isBatchedMesh) return "BatchedMesh";
    let name = geometry.name || madeUpNames.get(geometry);
    if (name) return name;
    const { position } = geometry.attributes;
    let hash = position.count;
    for (let vertex = 0; vertex < position.count; ++vertex)
        for (const value of [position.getX(vertex), position.getY(vertex), position.getZ(vertex)])
            hash = (Math.imul(hash, 1000003) + Math.round(1000 * value)) | 0;
    name = `${geometry.type.replace(/^Buffer/, "Mesh").replace(/Geometry$/, "")} ${(hash >>> 0) % 1000000}`;
    madeUpNames.set(geometry, name);
    return name;
}

/**
 * The name that an object has in its file. GLTFLoader changes `name`, and keeps the file's in `userData`.
 * @param {Node} node
 */
function nameOf(node) {
    const { name, userData, isMesh } = node;
    if (typeof userData.name === "string") return userData.name;
    // The loader also makes a group for the file's scene, and a mesh for each material of a node that has several.
    if (!isMesh) return node.isGroup && /scene[_\d]*$/i.test(name) ? "" : name;
    const parent = /** @type {Node | null} */ (node.parent);
    if (parent?.isGroup && typeof parent.userData.name === "string") return "";
    return name || (node.geometry.attributes.position ? madeUpNameOf(node) : "");
}

/** Everything under an object of three.js. */
export class ThreeScene {
    #level;
    #shapes = new ShapeCache();

    /** @param {object} level */
    constructor(level) {
        this.#level = /** @type {Node} */ (level);
        if (!this.#level?.isObject3D) throw new TypeError("The level must be a three.js scene, group or mesh.");
    }

    meshes() {
        this.#level.updateWorldMatrix(true, false);
        this.#level.updateMatrixWorld(true);
        /** @type {Node[]} */
        const meshes = [];
        this.#level.traverse((object) => {
            const node = /** @type {Node} */ (object);
            const geometry = node.isMesh && node.geometry;
            // Only a shader knows where an InstancedBufferGeometry is drawn, as with text and wide lines.
            if (geometry && geometry.attributes.position && !("isInstancedBufferGeometry" in geometry))
                meshes.push(node);
        });
        return meshes;
    }

    /** @param {Node} node */
    parentOf(node) {
        return /** @type {Node | null} */ (node.parent);
    }

    /** @param {Node} node @returns {Labels} */
    labelsOf(node) {
        const { railwrightRole, railwrightLevel, gltfExtensions } = node.userData;
        const hiddenInFile = gltfExtensions?.KHR_node_visibility?.visible === false;
        return { name: nameOf(node), role: railwrightRole, level: railwrightLevel, hiddenInFile };
    }

    /** @param {Node} node */
    isCamera(node) {
        return node.isCamera === true;
    }

    /**
     * Games hide their collision meshes, so what is hidden collides. An LOD counts in its finest detail.
     * @param {Node} mesh
     * @returns {Showing}
     */
    showingOf(mesh) {
        const { material } = mesh;
        let isDrawn = Array.isArray(material) ? material.some(isSeen) : isSeen(material);
        for (let node = mesh; node !== this.#level; node = /** @type {Node} */ (node.parent)) {
            const parent = /** @type {Node} */ (node.parent);
            const detail = parent.isLOD ? parent.levels.findIndex(({ object }) => object === node) : -1;
            if (detail > 0) return "absent";
            isDrawn &&= node.visible || detail === 0;
        }
        return isDrawn ? "drawn" : "collider";
    }

    /** @param {Material} material */
    hidingSidesOf(material) {
        if (!isSeen(material) || (material.transparent && material.opacity <= 0.5)) return "none";
        return material.side === doubleSide ? "both" : "front";
    }

    /** @param {Node} node */
    materialsOf({ isMesh, material }) {
        if (!isMesh) return [];
        return Array.isArray(material) ? material.filter(Boolean) : [material];
    }

    /** @param {Node} node */
    nodesUnder(node) {
        /** @type {Node[]} */
        const nodes = [];
        node.traverse((each) => nodes.push(/** @type {Node} */ (each)));
        return nodes;
    }

    /** @param {Node} node */
    originOf(node) {
        node.updateWorldMatrix(true, false);
        return columnOf(node.matrixWorld.elements, 3);
    }

    /** In three.js, every mesh draws itself. */
    sourceOf() {
        return undefined;
    }

    /** @param {Node} mesh @returns {Drawing[]} */
    drawingsOf(mesh) {
        const { geometry, material, instanceMatrix } = mesh;
        if (mesh.isBatchedMesh) {
            return instancesIn(mesh).map(({ start, count, ids, matrices }) => ({
                ...this.#drawing(mesh, start, count, /** @type {Material} */ (material), matrices, [matrices]),
                ids,
            }));
        }
        const instances = mesh.isInstancedMesh
            ? /** @type {Float32Array} */ (instanceMatrix.array).subarray(0, 16 * mesh.count)
            : undefined;
        const version = instances && [instanceMatrix, instanceMatrix.version];
        if (!Array.isArray(material)) return [this.#drawing(mesh, 0, Infinity, material, instances, version)];
        return geometry.groups
            .filter(({ materialIndex = 0 }) => material[materialIndex])
            .map(({ start, count, materialIndex = 0 }) =>
                this.#drawing(mesh, start, count, material[materialIndex], instances, version),
            );
    }

    /**
     * @param {Node} mesh
     * @param {number} first The first of a run of corners, which the geometry's draw range may shorten.
     * @param {number} most
     * @param {Material} material
     * @param {Float32Array} [instances]
     * @param {unknown[]} [version]
     * @returns {Drawing}
     */
    #drawing(mesh, first, most, material, instances, version) {
        const { geometry } = mesh;
        const { index, drawRange } = geometry;
        const { position } = geometry.attributes;
        const start = Math.max(first, drawRange.start);
        const end = Math.min(first + most, drawRange.start + drawRange.count, (index ?? position).count);
        const count = Math.max(end - start, 0);
        const reversed = material.side === backSide;
        const posed = isPosed(mesh);
        const sources = [position, versionOf(position), index, versionOf(index)];
        const shapes = this.#shapes.shapesOf(posed ? mesh : geometry, sources);
        const key = keyOfRun(start, count, reversed);
        let shape = shapes.get(key);
        if (!shape) {
            const point = mesh.position.clone();
            shape = new Shape(
                count,
                (corner) => index?.getX(start + corner) ?? start + corner,
                (vertex) =>
                    posed ? mesh.getVertexPosition(vertex, point) : point.fromBufferAttribute(position, vertex),
                reversed,
            );
            shapes.set(key, shape);
        }
        return { shape, material, matrix: mesh.matrixWorld.elements, instances, version };
    }
}
