public class NeverLifts {
    static final int N = 4;
    static int[][] board = new int[N][N];

    static boolean safe(int row, int column) {
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (board[r][c] == 1 && (r == row || c == column || Math.abs(r - row) == Math.abs(c - column))) return false;
        return true;
    }

    static boolean fill(int column) {
        if (column == N) return true;
        for (int row = 0; row < N; row++) {
            if (!safe(row, column)) continue;
            board[row][column] = 1;
            if (fill(column + 1)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(fill(0) ? java.util.Arrays.deepToString(board) : "No solution");
    }
}
