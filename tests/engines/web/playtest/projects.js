// Projects for the playtest's tests.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../support.js";

export const box = (name, position, size) => ({ name, position, size });

export const floor = box("Floor", [0, -0.5, 0], [12, 1, 12]);

/** A floor of 12 by 12 m, with walls that nobody can jump over. */
export const room = [
    floor,
    box("West", [-6.1, 4, 0], [0.2, 8, 12.4]),
    box("East", [6.1, 4, 0], [0.2, 8, 12.4]),
    box("North", [0, 4, -6.1], [12, 8, 0.2]),
    box("South", [0, 4, 6.1], [12, 8, 0.2]),
];

const sharedLevel = (name) => join(root, "../shared/levels", name);

/** Its orbit goes through every wall. */
export const dungeon = {
    levels: [{ path: sharedLevel("dungeon.obj") }],
    subject: { position: [38, 10, 0] },
    camera: { body: { type: "orbit" }, collision: { mode: "off" } },
};

const withRole = (role, ...names) => names.map((name) => ({ name, role }));

/** Only jumps join its islands, and its bricks hide the player from the camera. */
export const platformer = {
    levels: [
        {
            path: sharedLevel("platformer.glb"),
            objects: [...withRole("ignored", "Player", "coin*"), ...withRole("scenery", "cube*", "flag")],
        },
    ],
    subject: {
        position: [0, 0.5, 0],
        height: 1.05,
        aimHeight: 0.8,
        movement: { speed: 4.2, jumpHeight: 0.98, jumps: 2, gravity: 25 },
    },
    camera: { body: { type: "frame", yaw: 45, pitch: -25, distance: 10 }, lens: { fov: 40 } },
};

export const reasonToSkip = ({ levels = [] }) =>
    levels.some(({ path }) => !existsSync(path)) && "the shared levels are absent";

/**
 * Writes a project into a folder that lasts as long as a test, and returns its path. Its director is "Game", whose
 * player is "Player" and whose camera is "Camera". The `subject` and the `camera` give their other fields.
 */
export function writeProject(t, { subject, camera, ...rest }) {
    const folder = mkdtempSync(join(tmpdir(), "railwright-playtest-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const project = {
        format: "railwright-project",
        version: 2,
        ...rest,
        subjects: [{ name: "Player", ...subject }],
        cameras: [{ name: "Camera", subject: "Player", ...camera }],
        directors: [{ name: "Game", subject: "Player", camera: "Camera" }],
    };
    const path = join(folder, "game.railwright");
    writeFileSync(path, JSON.stringify(project));
    return path;
}
