export { findMain } from "./find-main.js";
export { describeGrade, faultOf, type Grade, gradeSolver, mistakes, type Result } from "./grade.js";
export { STARTER_FILES } from "./starter.js";
export { DEFAULT_MAX_NODES, DEFAULT_SEED, makeTrials, requestFor, type Trial } from "./trials.js";
