// After the survey calls a level clean, an hour of seeded random play through the JavaScript runtime finds no error.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support.js";
import { cli } from "./cli.js";
import { describe } from "./judge.js";
import { play, summaryOf } from "./play.js";
import { dungeon, platformer, reasonToSkip, writeProject } from "./projects.js";

/** @param {number} leastArea The square metres that the player must visit, so that a stuck player proves nothing. */
async function assertClean(t, path, director, leastArea) {
    const survey = cli("survey", path, "--director", director);
    assert.equal(survey.status, 0, `the survey found errors:\n${survey.stdout}`);
    const game = await play(path, director, { seconds: 3600, seed: 1 });
    t.diagnostic(summaryOf(game));
    assert.ok(game.area >= leastArea, summaryOf(game));
    assert.equal(game.errors.length, 0, [summaryOf(game), ...game.errors.slice(0, 20).map(describe)].join("\n"));
}

test("an hour of play in the Keep sample finds no error", (t) =>
    assertClean(t, join(root, "resources/samples/keep.railwright"), "Keep", 850));

for (const [name, project, leastArea] of [["dungeon", dungeon, 2000], ["platformer", platformer, 160]]) {
    test(`an hour of play in the repaired ${name} finds no error`, { skip: reasonToSkip(project) }, async (t) => {
        const path = writeProject(t, project);
        const repaired = join(path, "../repaired.railwright");
        cli("repair", path, "--director", "Game", "-o", repaired);
        await assertClean(t, repaired, "Game", leastArea);
    });
}
