// One sequence, "Open chest", plays at every chest.

import { BoxGeometry, MathUtils, Mesh, MeshLambertMaterial, Vector3 } from "three";
import { angleOf } from "./figure.js";

const take = "Open chest";

export class Chest {
    prompt = "E: open the chest";
    help = "E: skip";
    caption = "";
    #isOpen = false;

    /** @param {import("../railwright.js").SubjectPlace} place The chest's base, and the way that its front faces. */
    constructor(place) {
        this.place = place;
        this.position = new Vector3().copy(place.position);
        const hinged = new BoxGeometry(0.84, 0.08, 0.82).translate(0, 0.04, 0.41);
        this.object = new Mesh(hinged, new MeshLambertMaterial({ color: "#b07a3a" }));
        this.object.position.copy(this.position).addScaledVector(place.forward, -0.4).y += 0.5;
        this.object.rotation.set(0, angleOf(place.forward), 0, "YXZ");
    }

    begin(director) {
        this.#isOpen = false;
        director.play(take, 0, this.place); // A cut hides the hero's move to the mark.
    }

    press(director, code) {
        if (code === "KeyE") director.skip();
    }

    /** Runs in each frame from `begin` on, and returns false once the scene is over. */
    play(director, hero) {
        if (director.events.some(({ name }) => name === "Lid opens")) this.#isOpen = true;
        if (!director.take) return director.live === take; // After a skip, one more step passes the events.
        const time = director.take.worldTimeAt(director.takeTime);
        const mark = director.shifted(director.take.cast[0].placeAt(time), take);
        hero.position.copy(mark.position);
        hero.forward.copy(mark.forward);
        hero.rotation.y = angleOf(mark.forward);
        return true;
    }

    update(director, seconds) {
        const { rotation } = this.object;
        rotation.x = MathUtils.damp(rotation.x, this.#isOpen ? -1.5 : 0, 5, seconds);
    }
}
