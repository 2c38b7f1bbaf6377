export { generateMaze } from "./generate.js";
export type { GenerateOptions } from "./options.js";
