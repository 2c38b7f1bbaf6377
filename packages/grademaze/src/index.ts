export { gradeClass } from "./class/grade-class.js";
export { RESULTS_FOLDER } from "./class/ledger.js";
export { type Margin, rankClass } from "./class/standings.js";
export { readSubmission, readSubmissions, someOf } from "./class/submissions.js";
export {
  describeGrade,
  describeUnproven,
  faultsOf,
  type Grade,
  mistakes,
  type Result,
  summarise,
  wentWrong,
} from "./grade.js";
export { failedGrade, gradeSolver, type Replay } from "./grade-solver.js";
export {
  autograderZip,
  type GradescopeOptions,
  gradescopeResults,
  VISIBILITIES,
} from "./gradescope.js";
export { serveJudge } from "./judge-thread.js";
export { formatGrades } from "./report/csv.js";
export { reportPage } from "./report/page.js";
export { STARTER_LANGUAGES, starterFor } from "./starters.js";
export { BEST_FILE, formatBests, mazeFiles, readBests } from "./suite/folder.js";
export { DEFAULT_SEED, standardMazes } from "./suite/standard.js";
export {
  describeProof,
  isProven,
  type MazeSource,
  prepareSuite,
  type Suite,
  type SuiteOptions,
  shortName,
} from "./suite/suite.js";
