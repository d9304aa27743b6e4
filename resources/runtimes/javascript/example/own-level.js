// Loads your own export and level, in place of the Keep.

import { FileLoader, LoaderUtils } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { MTLLoader } from "three/addons/loaders/MTLLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { load } from "../railwright.js";

async function loadObj(url) {
    const text = await new FileLoader().loadAsync(url);
    const loader = new OBJLoader();
    const library = /^mtllib +(.+)/m.exec(text)?.[1].trim();
    if (library) {
        await new MTLLoader().loadAsync(LoaderUtils.extractUrlBase(url) + library).then(
            (materials) => loader.setMaterials(materials),
            () => console.warn(`The level has no colours, because ${library} is not beside it.`),
        );
    }
    const level = loader.parse(text);
    // MTLLoader takes colours to be sRGB. Railwright takes them to be linear, so the conversion is undone.
    for (const { color } of Object.values(loader.materials?.materials ?? {})) color.convertLinearToSRGB();
    return level;
}

async function loadLevel(url) {
    if (/\.obj$/i.test(url)) return loadObj(url);
    if (/\.(gltf|glb)$/i.test(url)) return (await new GLTFLoader().loadAsync(url)).scene;
    throw new Error(`The example reads OBJ, glTF and GLB levels, so it cannot read ${url}.`);
}

export async function loadOwnLevel(exportUrl, levelUrl) {
    if (!exportUrl || !levelUrl) throw new Error("Name both files, as in ?export=/cameras.json&level=/level.obj");
    const [shots, level] = await Promise.all([load(exportUrl), loadLevel(levelUrl)]);
    if (!shots.data.directors?.length) throw new Error(`${exportUrl} has no director. Add one, and export again.`);
    return { shots, level, hint: "Walk with W A S D, and drag to turn an orbit camera." };
}
