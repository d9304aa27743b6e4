// Loads a project's props and levels, both as a game's three.js scene and as the playtest's own surfaces.

import { readFileSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { BoxGeometry, DoubleSide, Group, MathUtils, Mesh, MeshBasicMaterial, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { readBytes } from "../support.js";
import { point, Surfaces } from "./geometry.js";

// Node cannot decode images, and surfaces need none.
const gltfLoader = new GLTFLoader().register(() => ({ name: "no textures", loadTexture: async () => null }));
const twoSided = new MeshBasicMaterial({ side: DoubleSide });

/** GLTFLoader changes `name`, and keeps the file's in `userData`. */
const nameOf = (node) => node.userData.name ?? "";

function propOf({ name, position, size, yaw = 0 }) {
    const mesh = new Mesh(new BoxGeometry(...size), twoSided);
    mesh.userData.name = name;
    mesh.position.fromArray(position);
    mesh.rotation.y = MathUtils.degToRad(yaw);
    return mesh;
}

async function modelOf(path) {
    const kind = extname(path).toLowerCase();
    if (kind === ".glb") return (await gltfLoader.parseAsync(readBytes(path).buffer, "")).scene;
    if (kind !== ".obj") throw new Error(`The playtest reads only GLB and OBJ levels, and not ${path}.`);
    const model = new OBJLoader().parse(readFileSync(path, "utf8"));
    for (const mesh of model.children) {
        mesh.material = twoSided;
        mesh.userData.name = mesh.name || basename(path);
    }
    return model;
}

async function levelOf({ path, scale = 1, up = "y", position = [0, 0, 0], yaw = 0, animation }, folder) {
    if (animation) throw new Error(`The playtest cannot play the animation of ${path}.`);
    const level = new Group().add(await modelOf(resolve(folder, path)));
    level.userData.railwrightLevel = basename(path);
    level.position.fromArray(position);
    level.rotation.set(up === "z" ? -Math.PI / 2 : 0, MathUtils.degToRad(yaw), 0, "YXZ");
    level.scale.setScalar(scale);
    return level;
}

function matches(name, pattern) {
    const parts = pattern.split("*").map((part) => part.replace(/[^\w\s]/g, "\\$&"));
    return name !== "" && new RegExp(`^${parts.join(".*")}$`).test(name);
}

/** A mesh's role by docs/levels.md, from the project's rules, or else from its file, or else from its names. */
function roleOf(lineage, rules) {
    const names = lineage.map(nameOf);
    const rule = rules.findLast(({ name: pattern }) => names.some((name) => matches(name, pattern)));
    const isNamed = (pattern) => names.some((name) => pattern.test(name));
    let own = lineage.map(({ userData }) => userData.railwrightRole).find(Boolean);
    if (isNamed(/-(noimp|navmesh)[\d._ ]*$/i)) own ??= "ignored";
    if (isNamed(/-(conv)?colonly[\d._ ]*$|^U(CX|BX|SP|CP)_/i)) own ??= "invisible";
    const staysCollider = own === "invisible" && rule && rule.role !== "ignored" && !matches(names[0], rule.name);
    return staysCollider ? own : (rule?.role ?? own ?? "solid");
}

function trianglesOf(mesh, rules) {
    const lineage = [mesh];
    mesh.traverseAncestors((node) => lineage.push(node));
    const { geometry, material, matrixWorld } = mesh;
    const labels = {
        object: lineage.map(nameOf).find(Boolean) ?? "",
        role: roleOf(lineage, rules),
        // The holes of an alpha mask are not known without its image, so a mask is given the benefit of the doubt.
        isOpaque: !(material.transparent && material.opacity <= 0.5) && material.alphaTest === 0,
        isTwoSided: material.side === DoubleSide,
    };
    const corner = (index) => {
        const vertex = mesh.getVertexPosition(geometry.index?.getX(index) ?? index, new Vector3());
        return point(...vertex.applyMatrix4(matrixWorld));
    };
    const [second, third] = matrixWorld.determinant() < 0 ? [2, 1] : [1, 2];
    return Array.from({ length: (geometry.index ?? geometry.attributes.position).count / 3 }, (_, index) => ({
        a: corner(3 * index),
        b: corner(3 * index + second),
        c: corner(3 * index + third),
        ...labels,
    }));
}

/**
 * Returns the `scene` for the runtime's world, and the surfaces that are `solid` to the player, those that are
 * `clippable`, and those that are `opaque`.
 * @param {string} folder Where the project's file is.
 */
export async function loadLevel({ props = [], levels = [] }, folder) {
    const parts = props.map((prop) => [propOf(prop), []]);
    for (const level of levels) parts.push([await levelOf(level, folder), level.objects ?? []]);

    const scene = new Group();
    const ofMeshes = [];
    for (const [part, rules] of parts) {
        scene.add(part);
        part.updateMatrixWorld();
        part.traverse((node) => {
            // Nothing moves, so three.js need not work out where it is in every frame.
            node.matrixAutoUpdate = node.matrixWorldAutoUpdate = false;
            if (node.isMesh) ofMeshes.push(trianglesOf(node, rules));
        });
    }

    const withRoles = (...roles) => ofMeshes.flat().filter(({ role }) => roles.includes(role));
    return {
        scene,
        solid: new Surfaces(withRoles("solid", "invisible")),
        clippable: new Surfaces(withRoles("solid", "visual")),
        opaque: new Surfaces(withRoles("solid", "visual", "scenery").filter(({ isOpaque }) => isOpaque)),
    };
}
