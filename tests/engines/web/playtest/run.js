// Playtests any project, and prints each error. The status is 1 if there are errors, and 2 if the input is wrong.

import { describe } from "./judge.js";
import { play, summaryOf } from "./play.js";

const [project, director, ...numbers] = process.argv.slice(2);
const [seconds = 3600, seed = 1] = numbers.map(Number);

try {
    if (!director || numbers.length > 2 || !(seconds > 0 && seconds < Infinity) || !Number.isInteger(seed))
        throw new Error("usage: node run.js PROJECT DIRECTOR [SECONDS] [SEED]");
    const game = await play(project, director, { seconds, seed });
    for (const error of game.errors) console.log(describe(error));
    console.log(summaryOf(game));
    process.exitCode = game.errors.length > 0 ? 1 : 0;
} catch (error) {
    console.error(error.message);
    process.exitCode = 2;
}
