// The game that plays by default: the Keep sample, with a cutscene at its altar.

import * as THREE from "three";
import { load } from "../railwright.js";

const altar = new THREE.Vector3(37.75, 0, -16);

export async function loadKeep() {
    const shots = await load(new URL("keep.json", import.meta.url));

    // This export also has the level, as boxes. A real game loads its own.
    const level = new THREE.Group();
    for (const { position, size, colour } of shots.data.boxes) {
        const material = new THREE.MeshLambertMaterial({ color: colour });
        const box = new THREE.Mesh(new THREE.BoxGeometry(size.x, size.y, size.z), material);
        level.add(box);
        box.position.copy(position);
    }

    let wasAtAltar = false;
    function runTriggers(director, feet) {
        const atAltar = feet.distanceTo(altar) < 2;
        if (atAltar && !wasAtAltar) director.play("Offering", 0.8);
        wasAtAltar = atAltar;
        for (const { name } of director.events) if (name === "Obelisk wakes") director.shake(altar, 2, 20, 1);
    }

    const hint = "Walk with W A S D: through the gate, right along the gallery, and up to the altar.";
    return { shots, level, hint, runTriggers };
}
