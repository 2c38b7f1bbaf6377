import arrowBoard from "../starter/ArrowBoard.java?raw";
import arrowBoardSolver from "../starter/ArrowBoardSolver.java?raw";
import main from "../starter/Main.java?raw";
import utilities from "../starter/Utilities.java?raw";

/** The Java framework, by file name. */
export const STARTER_FILES: Record<string, string> = {
  "ArrowBoard.java": arrowBoard,
  "ArrowBoardSolver.java": arrowBoardSolver,
  "Main.java": main,
  "Utilities.java": utilities,
};
