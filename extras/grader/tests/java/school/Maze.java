// A submission for the tests of grading. It searches depth first, so its routes are legal but seldom shortest.
package school;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Maze {
    static String[][] cells;
    static boolean[][] seen;
    static final Deque<String> moves = new ArrayDeque<>();

    static boolean search(int row, int column) {
        String cell = cells[row][column];
        if (cell.equals("O")) return true;
        seen[row][column] = true;
        int down = cell.contains("S") ? 1 : cell.contains("N") ? -1 : 0;
        int right = cell.contains("E") ? 1 : cell.contains("W") ? -1 : 0;
        for (int steps = 1; ; steps++) {
            int r = row + steps * down;
            int c = column + steps * right;
            if (r < 0 || r >= cells.length || c < 0 || c >= cells[0].length) return false;
            if (seen[r][c] || cells[r][c].charAt(0) == cell.charAt(0) || !search(r, c)) continue;
            moves.addFirst(steps + cell.substring(2));
            return true;
        }
    }

    public static void main(String[] arguments) throws IOException {
        try (Scanner in = new Scanner(new File(arguments[0])); PrintWriter out = new PrintWriter(arguments[1])) {
            cells = new String[in.nextInt()][in.nextInt()];
            seen = new boolean[cells.length][cells[0].length];
            for (String[] row : cells) {
                for (int column = 0; column < row.length; column++) row[column] = in.next();
            }
            search(0, 0);
            out.println(String.join(" ", moves));
        }
    }
}
