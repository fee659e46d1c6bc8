import js from "@eslint/js";
import globals from "globals";

// The oldest browser is Safari 15.4. tsconfig.json bars the built-ins after ES2023; these rules bar the rest.
const message = "Safari 15.4 lacks this.";
const LOOKBEHIND = String.raw`/\(\?<[=!]/`;
const NEWER_SYNTAX = [
  `Literal[raw=${LOOKBEHIND}]`,
  `TemplateElement[value.raw=${LOOKBEHIND}]`,
  "NewExpression[callee.name='RegExp'] > Literal:nth-child(2)[value=/v/]",
  "StaticBlock",
];
const NEWER_GLOBALS = `CompressionStream CSSStyleSheet DecompressionStream navigation OffscreenCanvas
  requestIdleCallback scheduler URLPattern`.split(/\s+/);
const NEWER_PROPERTIES =
  `adoptedStyleSheets canParse checkVisibility hidePopover inert moveBefore requestSubmit
  showPicker showPopover startViewTransition togglePopover toReversed toSorted toSpliced userActivation
  wakeLock with`.split(/\s+/);
const NEWER_STATICS = ["AbortSignal.any", "AbortSignal.timeout", "Response.json", "URL.parse"];
const PACKED_ASSIGNMENT = {
  selector: "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']",
  message: "Give each variable a line of its own.",
};

export default [
  { ignores: [".venv/", "build/", "**/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-nested-ternary": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        PACKED_ASSIGNMENT,
        ...NEWER_SYNTAX.map((selector) => ({ selector, message })),
      ],
      "no-restricted-globals": ["error", ...NEWER_GLOBALS.map((name) => ({ name, message }))],
      "no-restricted-properties": [
        "error",
        ...NEWER_PROPERTIES.map((property) => ({ property, message })),
        ...NEWER_STATICS.map((name) => name.split(".")).map(([object, property]) => ({
          object,
          property,
          message,
        })),
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Words, titles and the address are written as text; see dom.js.",
        })),
      ],
    },
  },
];
