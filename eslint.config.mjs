import js from "@eslint/js";
import globals from "globals";

// The page's older scripts are not linted. Every new one is.
const older = "between deeds dom icons map mending missions news page question story table umpire";

export default [
  { ignores: [".*/", "build/", ...older.split(" ").map((name) => `campaign/web/static/${name}.js`)] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];
