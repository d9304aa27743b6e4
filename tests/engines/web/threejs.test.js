import { join } from "node:path";
import { test } from "node:test";
import { AnimationMixer, Box3, BoxGeometry, LoopOnce, Mesh, Object3D, PerspectiveCamera, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { backIntoWall, comparePixels, compareRecipePixels, pixels, wallZ } from "./consumer.js";
import { dataFolder, readBytes, tower } from "./support.js";

const importGlb = (path) => new GLTFLoader().parseAsync(readBytes(path).buffer, "");
const newCamera = () => new PerspectiveCamera(50, pixels.width / pixels.height);

const centre = new Box3().setFromObject((await importGlb(tower)).scene, true).getCenter(new Vector3());

function towerPixel(camera) {
    camera.updateWorldMatrix(true, false);
    const { x, y } = centre.clone().project(camera);
    return { x: ((1 + x) / 2) * pixels.width, y: ((1 - y) / 2) * pixels.height };
}

test("three.js shows the level where the editor does, by the recipe", (t) => {
    const camera = newCamera();
    return compareRecipePixels(t, "threejs", { camera, level: new Object3D() }, () => towerPixel(camera));
});

test("three.js shows the level where the editor does, by the glTF export", async (t) => {
    const { scene, animations, cameras } = await importGlb(join(dataFolder, "export.glb"));
    const mixer = new AnimationMixer(scene);
    const steady = pixels.samples.filter(({ zooms }) => !zooms);
    await comparePixels(t, steady, ({ take, time }) => {
        const action = mixer.stopAllAction().clipAction(animations.find(({ name }) => name === take));
        action.clampWhenFinished = true;
        action.setLoop(LoopOnce).play();
        mixer.setTime(time);
        return towerPixel(cameras.find(({ parent }) => parent.userData.name === take));
    });
});

test("the three.js recipe keeps a live camera out of a wall", (t) => {
    const level = new Mesh(new BoxGeometry(100, 100, 1));
    level.position.z = wallZ - 0.5;
    level.updateMatrixWorld();
    return backIntoWall(t, "threejs", { camera: newCamera(), level, player: new Object3D() });
});
