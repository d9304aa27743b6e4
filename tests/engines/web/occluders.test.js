// What `worldOf` tells a camera about the things that hide its subject, and about the subject's own object.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Scene } from "@babylonjs/core/scene.js";
import { Bone, BoxGeometry, DoubleSide, Group, Mesh, PlaneGeometry } from "three";
import * as babylon from "../../../resources/runtimes/javascript/railwright-babylon.js";
import * as three from "../../../resources/runtimes/javascript/railwright-three.js";
import { at, bothKinds, near, north, origin, run, staged } from "./staging.js";
import { gap } from "./support.js";

const fading = { collision: { mode: "off" }, fade: { occluders: true } };
const namesOn = (world) => world.occluders(at(0, 0, 50), origin).map(({ name }) => name);

function mesh(name, z, geometry = new BoxGeometry(4, 4, 0.2)) {
    const made = Object.assign(new Mesh(geometry), { name });
    made.position.z = z;
    return made;
}

test("what is seen occludes, whether or not it collides", () => {
    const roles = ["solid", "visual", "scenery", "invisible", "ignored"];
    const level = new Group().add(...roles.map((role, index) => mesh(role, index + 1)));
    for (const child of level.children) child.userData.railwrightRole = child.name;
    const [hidden, glass, back, sheet] = ["hidden", "glass", "back", "sheet"].map((name) =>
        mesh(name, 9, new PlaneGeometry(4, 4).rotateY(["back", "sheet"].includes(name) ? Math.PI : 0)),
    );
    hidden.visible = false;
    Object.assign(glass.material, { transparent: true, opacity: 0.4 });
    sheet.material.side = DoubleSide;
    const world = three.worldOf(level.add(hidden, glass, back, sheet, mesh("beyond", -1)));
    assert.deepEqual(namesOn(world).sort(), ["scenery", "sheet", "solid", "visual"]);
    world.beforeStep({ roles: [{ level: "", name: "s*", role: "ignored" }] });
    assert.deepEqual(namesOn(world), ["visual"]);
});

test("the meshes that a loader makes of one node are one object, and namesakes are two", () => {
    const node = Object.assign(new Group(), { userData: { name: "Old wall" } }).add(mesh("a", 1), mesh("b", 2));
    const world = three.worldOf(new Group().add(node, mesh("Post", 3), mesh("Post", 4)));
    assert.deepEqual(namesOn(world).sort(), ["Old wall", "Post", "Post"]);
});

test("an occluder fades out and in at an even rate, and the subject fades when it is near", () => {
    for (const live of bothKinds(fading)) {
        const wall = mesh("Wall", 9);
        live.world = three.worldOf(wall);
        assert.deepEqual(run(live, 1)[0].faded, []);
        wall.position.z = 2;
        const frames = run(live, 20);
        assert.equal(frames[0].faded[0].object, "Wall");
        near(frames[4].faded[0].opacity, 0.75);
        near(frames[19].faded[0].opacity, 0.25);
        wall.position.z = 9;
        assert.deepEqual(run(live, 16).map(({ faded }) => faded.length), [...Array(14).fill(1), 0, 0]);
    }
    for (const live of bothKinds({ body: { distance: 0.9 } })) {
        const [{ object, opacity }] = run(live, 1)[0].faded;
        assert.equal(object, "Hero");
        near(opacity, (1.5 * (0.9 - 0.3)) / 0.9 - 0.5);
    }
});

test("a director passes on what a take fades", () => {
    const faded = [{ object: "Pillar", opacity: 0.5 }];
    const fades = ({ takes }) => takes[0].frames.forEach((frame) => Object.assign(frame, { faded, fadeDistance: 2 }));
    const director = staged({ Only: {} }, fades).director("Level");
    director.play("Scene", 0);
    const [frame] = run(director, 1);
    assert.deepEqual([frame.faded, frame.fadeDistance], [faded, 2]);
});

const engines = {
    "three.js"() {
        const [player, head] = [new Group(), Object.assign(new Bone(), { name: "Head" })];
        return { player, head, world: three.worldOf(new Group().add(player.add(head))) };
    },
    "Babylon.js"() {
        const scene = new Scene(new NullEngine());
        const [player, head] = [new TransformNode("Player", scene), new TransformNode("Head", scene)];
        head.parent = player;
        CreateBox("Body", {}, scene).parent = player;
        return { player, head, world: babylon.worldOf(scene) };
    },
};

for (const [engine, make] of Object.entries(engines)) {
    test(`in ${engine}, a camera follows the player's aim bone, unless the game places the aim itself`, () => {
        const boned = ({ subjects }) => subjects.forEach((subject) => (subject.aimBone = "Head"));
        const shots = staged({ Only: {} }, boned);
        for (const live of [shots.camera("Only"), shots.director("Level")]) {
            const { player, head, world } = make();
            if (engine === "three.js") player.add(mesh("Body", 0));
            live.world = world;
            player.position.x = 3;
            head.position.set(0.25, 1, 0);
            near(gap(live.step(player.position, north, 0).position, at(3.25, 1, 4)), 0);
            live.reset();
            live.placeAim(...("subject" in live ? ["Hero"] : []), at(3, 2));
            near(gap(live.step(player.position, north, 0).position, at(3, 2, 4)), 0);
        }
    });
}
