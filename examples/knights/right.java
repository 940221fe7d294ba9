import java.io.*;
import java.util.*;

public class Main {
    static class Knight {
        int r, c, h, w, health, damage;
    }

    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int size;
    static int[][] board;
    static Knight[] knights;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int count(int r, int c, int h, int w, int kind) {
        int found = 0;
        for (int x = r; x < r + h; x++)
            for (int y = c; y < c + w; y++)
                if (board[x][y] == kind) found++;
        return found;
    }

    static List<Knight> findGroup(Knight start, int d) {
        List<Knight> group = new ArrayList<>();
        group.add(start);
        for (int i = 0; i < group.size(); i++) {
            Knight a = group.get(i);
            int r = a.r + DR[d], c = a.c + DC[d];
            if (r < 0 || c < 0 || r + a.h > size || c + a.w > size || count(r, c, a.h, a.w, 2) > 0)
                return new ArrayList<>();
            for (Knight b : knights) {
                if (b.health <= 0 || group.contains(b)) continue;
                if (r < b.r + b.h && b.r < r + a.h && c < b.c + b.w && b.c < c + a.w) group.add(b);
            }
        }
        return group;
    }

    public static void main(String[] args) throws IOException {
        size = next();
        knights = new Knight[next()];
        int orders = next();
        board = new int[size][size];
        for (int[] row : board)
            for (int y = 0; y < size; y++) row[y] = next();
        for (int i = 0; i < knights.length; i++) {
            Knight knight = knights[i] = new Knight();
            knight.r = next() - 1;
            knight.c = next() - 1;
            knight.h = next();
            knight.w = next();
            knight.health = next();
        }
        while (orders-- > 0) {
            Knight start = knights[next() - 1];
            int d = next();
            if (start.health <= 0) continue;
            for (Knight knight : findGroup(start, d)) {
                knight.r += DR[d];
                knight.c += DC[d];
                if (knight == start) continue;
                int traps = count(knight.r, knight.c, knight.h, knight.w, 1);
                knight.health -= traps;
                knight.damage += traps;
            }
        }
        int total = 0;
        for (Knight knight : knights)
            if (knight.health > 0) total += knight.damage;
        System.out.println(total);
    }
}
