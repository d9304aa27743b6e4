import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        languageOptions: { ecmaVersion: 2022, globals: globals["shared-node-browser"] },
        rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] },
    },
    { files: ["tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
    { files: ["**/example/**"], languageOptions: { globals: globals.browser } },
];
