import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  // TypeScript checks the names in every file.
  { rules: { "no-undef": "off", eqeqeq: "error" } },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // Text from a file or a link must stay text, so one file alone may turn a string into markup.
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/parts/report.tsx"],
    rules: {
      "no-restricted-syntax": ["error", "JSXAttribute[name.name='dangerouslySetInnerHTML']"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
);
