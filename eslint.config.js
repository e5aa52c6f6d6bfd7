import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["**/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Users' text stays text: use html``." })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "TemplateElement[value.raw=/dangerouslySetInnerHTML/]", message: "Users' text stays text." },
      ],
    },
  },
  { files: ["tools/**", "tests/**"], languageOptions: { globals: globals.node } },
];
