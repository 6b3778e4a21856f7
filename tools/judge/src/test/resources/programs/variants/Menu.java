package homework.week3;

import java.util.*;
import java.util.stream.*;

public class Queens {
    static int n;
    static int total;

    static void place(int[] q, int row) {
        if (row == n) {
            total++;
            System.out.println(Arrays.toString(q));
        }
        for (int c = 0; row < n && c < n; c++) {
            q[row] = c;
            if (safe(q, row)) place(q, row + 1);
        }
    }

    static boolean safe(int[] q, int row) {
        for (int r = 0; r < row; r++) if (q[r] == q[row] || Math.abs(q[r] - q[row]) == row - r) return false;
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in); System.out.print("Size? "); n = in.nextInt();
        place(new int[n], 0);
        System.out.print("Again? "); while (!in.hasNext()) {}
    }
}
