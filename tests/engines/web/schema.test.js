import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { data, dataFolder, readJson, root } from "./support.js";

const filesIn = (folder, pattern) =>
    readdirSync(folder).filter((name) => pattern.test(name)).map((name) => join(folder, name));

const files = {
    project: ["resources/samples", "tests/fixtures"].flatMap((folder) => filesIn(join(root, folder), /\.railwright$/)),
    export: filesIn(dataFolder, /^(export-.*|compact-gltf)\.json$/),
};

for (const [kind, paths] of Object.entries(files)) {
    const validate = new Ajv({ allowUnionTypes: true }).compile(data(`${kind}.schema.json`));

    const faultsWith = (lens) => {
        const json = paths.map(readJson).find(({ cameras }) => cameras?.length > 0);
        json.cameras[0].lens = { ...json.cameras[0].lens, ...lens };
        return validate(json) ? [] : validate.errors.map(({ instancePath }) => instancePath);
    };

    test(`the ${kind} schema accepts every ${kind}`, (t) => {
        assert.ok(paths.length > 0);
        for (const path of paths) assert.ok(validate(readJson(path)), `${path}: ${JSON.stringify(validate.errors)}`);
        t.diagnostic(`${paths.length} files`);
    });

    test(`the ${kind} schema rejects a misspelt field`, () => {
        assert.ok(faultsWith({ fvo: 50 }).includes("/cameras/0/lens"));
    });

    test(`the ${kind} schema rejects an FOV that is out of range`, () => {
        assert.deepEqual(faultsWith({ fov: 50 }), []);
        for (const fov of [0, 200]) assert.ok(faultsWith({ fov }).includes("/cameras/0/lens/fov"), `${fov} passed`);
    });
}
