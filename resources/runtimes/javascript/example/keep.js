// The game that plays by default: the Keep sample, with chests, people, and a cutscene at its altar.

import * as THREE from "three";
import { load } from "../railwright.js";
import { Chest } from "./chests.js";
import { makeVillagers } from "./villagers.js";
import { takeKey } from "./walking.js";

const altar = new THREE.Vector3(37.75, 0, -16);
const reach = 2; // Metres from which a chest or a person can be used.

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

    const things = [...shots.data.chests.map((place) => new Chest(place)), ...makeVillagers()];
    for (const { object } of things) level.add(object);

    /** The chest or the person whose scene is playing. */
    let inUse;
    let wasAtAltar = false;

    /** Runs before each step of the director. Returns what to show, and whether the hero has to stand still. */
    function update(director, hero, seconds) {
        const gapTo = ({ position }) => position.distanceTo(hero.position);
        const inReach = director.take ? [] : things.filter((each) => gapTo(each) < reach);
        const [nearest] = inReach.sort((a, b) => gapTo(a) - gapTo(b));
        const code = takeKey();
        if (code && inUse) inUse.press(director, code);
        else if (code === "KeyE" && nearest) (inUse = nearest).begin(director);
        if (inUse && !inUse.play(director, hero)) inUse = undefined;
        for (const thing of things) thing.update(director, seconds);

        const atAltar = hero.position.distanceTo(altar) < 2;
        if (atAltar && !wasAtAltar) director.play("Offering", 0.8);
        wasAtAltar = atAltar;
        for (const { name } of director.events) if (name === "Obelisk wakes") director.shake(altar, 2, 20, 1);
        return { isBusy: Boolean(inUse), caption: inUse?.caption, prompt: inUse?.help ?? nearest?.prompt };
    }

    const hint = "Walk with W A S D: through the gate, right along the gallery, and up to the altar.";
    return { shots, level, hint, update };
}
