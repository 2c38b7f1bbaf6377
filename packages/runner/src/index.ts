export { describeRun } from "./describe.js";
export type { Ending, Execution } from "./execute.js";
export { listFiles } from "./files.js";
export { LANGUAGES, type Language, languageOf, SOURCE_EXTENSIONS } from "./languages.js";
export type { Limits } from "./limits.js";
export { type Program, type Solver, withProgram } from "./program.js";
export { readSources } from "./sources.js";
export { checkToolchain } from "./toolchain.js";
