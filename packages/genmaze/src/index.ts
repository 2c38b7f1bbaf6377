export { generateMaze, generateWithProgress } from "./generate.js";
export { DEFAULTS, type GenerateOptions } from "./options.js";
export { freshSeed, Random } from "./random.js";
export { describeStats, type Stats, statsOf } from "./stats.js";
export { METHODS } from "./table.js";
