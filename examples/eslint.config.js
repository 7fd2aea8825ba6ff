import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["js/wasm/", "web/page/pkg/", "**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/page/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["js/**", "web/tests/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
