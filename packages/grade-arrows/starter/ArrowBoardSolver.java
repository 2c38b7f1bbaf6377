import java.util.ArrayList;

/**
 * Your solver: write the two methods below.
 *
 * The goal is all 'b', then all 's', then all 'r'. The best play reaches the goal if it can, and is
 * otherwise the longest play. A path holds every board of a play, from the first to the last.
 * Count a node each time your search takes up a position, across all iterations.
 */
public class ArrowBoardSolver {
    public ArrayList<ArrowBoard> pathExhaustive = new ArrayList<>();
    public int numNodesExhaustive = 0;

    public ArrayList<ArrowBoard> pathHeuristics = new ArrayList<>();
    public int numNodesHeuristics = 0;

    /** Finds the best play by iterative deepening. Sets pathExhaustive and numNodesExhaustive. */
    public void solveExhaustive(ArrowBoard board) {
        // Replace this. It is the play with no moves: legal, but far from best.
        pathExhaustive = new ArrayList<>();
        pathExhaustive.add(board);
        numNodesExhaustive = 1;
    }

    /**
     * Finds the best play by A*, visiting at most maxNodes nodes. If they run out, it keeps the best
     * path found so far. Sets pathHeuristics and numNodesHeuristics.
     */
    public void solveHeuristics(ArrowBoard board, int maxNodes) {
        // Replace this too.
        pathHeuristics = new ArrayList<>();
        pathHeuristics.add(board);
        numNodesHeuristics = 1;
    }
}
