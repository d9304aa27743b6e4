// Runs railwright-cli. RAILWRIGHT_CLI names the program, which is otherwise the one that was built with the test data.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { dataFolder, root } from "../support.js";

const build = dataFolder ? join(dataFolder, "../..") : join(root, "build");
const program = process.env.RAILWRIGHT_CLI ?? join(build, "bin/railwright-cli");

/** Returns the `status`, `stdout` and `stderr` of a command. It throws unless the status is 0, or 1 for findings. */
export function cli(...args) {
    const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 29 });
    if (result.error) throw result.error;
    if (result.status !== 0 && result.status !== 1)
        throw new Error(`railwright-cli ${args.join(" ")} failed: ${result.signal ?? result.stderr}`);
    return result;
}
