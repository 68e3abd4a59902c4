import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc finds undefined names, and knows each side's globals.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
];
