import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import validator from "gltf-validator";
import { dataFolder, readBytes } from "./support.js";

const read = (name) => readBytes(join(dataFolder, name));

for (const name of ["export.glb", "export.gltf"]) {
    test(`the Khronos validator finds no error or warning in ${name}`, async () => {
        const { issues, info } = await validator.validateBytes(read(name), {
            maxIssues: 0,
            externalResourceFunction: async (uri) => read(decodeURIComponent(uri)),
        });
        const warning = 1;
        assert.deepEqual(issues.messages.filter(({ severity }) => severity <= warning), []);
        assert.ok(info.animationCount > 0);
    });
}
