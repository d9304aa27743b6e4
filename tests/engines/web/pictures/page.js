// Runs in the browser. It draws a view of a level with three.js, and compares that with Railwright's picture.
/* global document, createImageBitmap */
import * as THREE from "three";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { lens, lighting, size } from "./views.js";

const radians = THREE.MathUtils.degToRad;
const rotationOf = (yaw, pitch) => new THREE.Euler(radians(pitch), radians(yaw), 0, "YXZ");

async function load(url) {
    if (!url.endsWith(".obj")) {
        const draco = new DRACOLoader().setDecoderPath("/node_modules/three/examples/jsm/libs/draco/gltf/");
        return (await new GLTFLoader().setDRACOLoader(draco).loadAsync(url)).scene;
    }
    // This OBJ has no materials, so it gets the grey that Railwright gives it.
    const level = await new OBJLoader().loadAsync(url);
    const color = new THREE.Color(0.33, 0.33, 0.34);
    for (const mesh of level.children)
        mesh.material = new THREE.MeshStandardMaterial({ color, side: THREE.DoubleSide, flatShading: true });
    return level;
}

function removeLighting(level) {
    level.traverse((node) => {
        if (!node.isMesh) return;
        const { color, map, vertexColors, side, alphaTest, transparent, opacity, depthWrite } = node.material;
        node.material = new THREE.MeshBasicMaterial(
            { color, map, vertexColors, side, alphaTest, transparent, opacity, depthWrite });
    });
}

/** Gives the scene a sky light and shadows, and a sun unless the level has its own lights. */
function addLighting(scene) {
    const { center, radius } = new THREE.Box3().setFromObject(scene).getBoundingSphere(new THREE.Sphere());
    const lights = scene.getObjectsByProperty("isLight", true);
    const own = lights.find((light) => light.isDirectionalLight);
    if (own || lights.length === 0) {
        const { color, intensity } = own ?? { color: lighting.sunColour, intensity: lighting.sunStrength };
        const sun = new THREE.DirectionalLight(color, intensity);
        const toSun = own?.getWorldDirection(new THREE.Vector3()) ??
            new THREE.Vector3(0, 0, -1).applyEuler(rotationOf(lighting.sunYaw, lighting.sunHeight));
        own?.removeFromParent();
        const reach = Math.min(radius, 150);
        sun.target.position.copy(center);
        sun.position.copy(center).addScaledVector(toSun, reach);
        sun.castShadow = true;
        sun.shadow.mapSize.set(4096, 4096);
        sun.shadow.bias = -0.001;
        Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 2 * reach });
        scene.add(sun, sun.target);
    }
    const above = new THREE.Color(lighting.sky).lerp(new THREE.Color(lighting.horizon), 0.4);
    scene.add(new THREE.HemisphereLight(above, lighting.ground, Math.PI));
    scene.traverse((node) => node.isMesh && Object.assign(node, { castShadow: true, receiveShadow: true }));
}

async function draw(view, shading) {
    const level = await load(`/levels/${view.file}`);
    level.scale.setScalar(view.scale ?? 1);
    const scene = new THREE.Scene().add(level);
    scene.background = new THREE.Color(lighting.horizon);
    const renderer = new THREE.WebGLRenderer({ antialias: true });
    renderer.setSize(size.width, size.height);
    if (shading === "lit") {
        renderer.toneMapping = THREE.NeutralToneMapping;
        renderer.shadowMap.enabled = true;
        addLighting(scene);
    } else {
        removeLighting(level);
    }
    const camera = new THREE.PerspectiveCamera(lens.fov, size.width / size.height, lens.near, lens.far);
    camera.position.fromArray(view.position);
    camera.rotation.copy(rotationOf(view.yaw, view.pitch));
    renderer.render(scene, camera);
    return renderer.domElement;
}

/**
 * The share of pixels that agree within 8 of 255 in every channel. A pixel is on an edge if a neighbour in three.js's
 * own picture differs from it by over 32.
 */
function agreement(ours, theirs) {
    const gap = (a, i, b, j) => Math.max(...[0, 1, 2].map((part) => Math.abs(a[4 * i + part] - b[4 * j + part])));
    const neighbours = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * size.width + across));
    const counts = { all: 0, agreeing: 0, inner: 0, innerAgreeing: 0 };
    for (let pixel = size.width + 1; pixel < size.width * (size.height - 1) - 1; ++pixel) {
        const agrees = Number(gap(ours, pixel, theirs, pixel) <= 8);
        counts.all += 1;
        counts.agreeing += agrees;
        if (neighbours.some((offset) => gap(theirs, pixel, theirs, pixel + offset) > 32)) continue;
        counts.inner += 1;
        counts.innerAgreeing += agrees;
    }
    return { everywhere: counts.agreeing / counts.all, edgesApart: counts.innerAgreeing / counts.inner };
}

/** Returns how well the pictures agree, and a PNG of both in base 64, with Railwright's on the left. */
export async function compare(view, shading, ourPicture) {
    const { width, height } = size;
    const canvas = Object.assign(document.createElement("canvas"), { width: 2 * width, height });
    const context = canvas.getContext("2d");
    context.drawImage(await createImageBitmap(await (await fetch(ourPicture)).blob()), 0, 0);
    context.drawImage(await draw(view, shading), width, 0);
    const half = (left) => context.getImageData(left, 0, width, height).data;
    return { ...agreement(half(0), half(width)), png: canvas.toDataURL().split(",")[1] };
}
