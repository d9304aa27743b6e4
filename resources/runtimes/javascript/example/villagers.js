// The Keep's people, and what they say.

import { Vector3 } from "three";
import { Person } from "./people.js";

const atTheForge = [
    { who: "Smith", text: "You have come a long way for someone with no sword." },
    { who: "Hero", text: "I was told that the keep is empty." },
    { who: "Kid", text: "Ha!" },
    { who: "Hero", text: "What is so funny?" },
    { who: "Smith", text: "There are four chests in it, and nobody has dared to open one." },
    {
        choices: [
            [
                { who: "Hero", text: "Then I shall be the first." },
                { who: "Kid", text: "Try the one by the obelisk!" },
            ],
            [
                { who: "Hero", text: "What is everyone afraid of?" },
                { who: "Kid", text: "The obelisk. It hums at night." },
            ],
        ],
    },
    { who: "Smith", text: "Hush, child. We do not speak of the obelisk.", shot: "closeUp" },
];

const inTheGallery = [
    { who: "Guard", text: "Halt. Where are you going?" },
    { who: "Hero", text: "To the shrine, at the end of this gallery." },
    { who: "Guard", text: "Why?" },
    { who: "Hero", text: "The smith told me not to." },
    { who: "Guard", text: "Then I never saw you.", shot: "closeUp" },
];

export function makeVillagers() {
    const at = (x, z) => new Vector3(x, 0, z);
    const smith = new Person("Smith", 2.2, "#56657a", at(-2.6, 5.6), at(0, 7));
    const kid = new Person("Kid", 1, "#e3bb4a", at(-3.4, 4.4), at(0, 5));
    const guard = new Person("Guard", 1.8, "#3f6fb5", at(16, -13.3), at(16, 0));
    for (const person of [smith, kid]) Object.assign(person, { party: [smith, kid], script: atTheForge });
    guard.script = inTheGallery;
    return [smith, kid, guard];
}
