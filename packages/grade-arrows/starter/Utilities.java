import java.util.List;

public class Utilities {
    /** Each legal move, as the cells that it uses before and after. */
    private static final String[][] MOVES = {
        {"rs", "sr"}, {"sb", "bs"}, {"rbs", "sbr"}, {"srb", "brs"},
    };

    /** Whether each board follows from the one before by one legal move. It need not be best. */
    public static boolean isValidPath(List<ArrowBoard> path) {
        if (path == null || path.isEmpty()) return false;
        String before = null;
        for (ArrowBoard board : path) {
            if (board == null) return false;
            String after = new String(board.getBoard());
            if (!after.matches("[rbs]+")) return false;
            if (before != null && !isMove(before, after)) return false;
            before = after;
        }
        return true;
    }

    private static boolean isMove(String before, String after) {
        for (String[] move : MOVES) {
            for (int at = before.indexOf(move[0]); at >= 0; at = before.indexOf(move[0], at + 1)) {
                String rest = before.substring(at + move[0].length());
                if (after.equals(before.substring(0, at) + move[1] + rest)) return true;
            }
        }
        return false;
    }
}
