"""Right programs with each way of keeping state. `FAULT` marks where a test plants one, and `@` each write."""

PYTHON_TURRET = """\
def main():
    n, m, k = map(int, input().split())
    given = [list(map(int, input().split())) for _ in range(n)]
    cells = [(r, c) for r in range(n) for c in range(m)]
    STORE
    fired = {}
    for turn in range(1, k + 1):
        live = sorted((cell for cell in cells if get(*cell) > 0), key=lambda p: (get(*p), -fired.get(p, 0), -sum(p), -p[1]))
        if len(live) < 2:
            break
        a, t = live[0], live[-1]
        fired[a], power = turn, get(*a) + n + m
        paths, queue = {a: []}, [a]
        for r, c in queue:
            for step in ((r, (c + 1) % m), ((r + 1) % n, c), (r, (c - 1) % m), ((r - 1) % n, c)):
                if step in live and step not in paths:
                    paths[step] = [*paths[r, c], step]
                    queue.append(step)
        around = [((t[0] + i) % n, (t[1] + j) % m) for i in (-1, 0, 1) for j in (-1, 0, 1)]
        change = {**dict.fromkeys(paths.get(t, around), -(power // 2)), t: -power - FAULT, a: n + m}
        for cell in live:
            put(*cell, get(*cell) + change.get(cell, 1))
    print(max(get(*cell) for cell in cells))
main()
"""
PYTHON_TURRET_STORES = {
    "grid, clamped": ("b = [row[:] for row in given]", "b[r][c]", "b[r][c] = max(0, v)"),
    "grid, left negative": ("b = given", "b[r][c]", "b[r][c] = v"),
    "padded from 1": ("b = [[0] * (m + 1)] + [[0, *row] for row in given]", "b[r + 1][c + 1]", "b[r + 1][c + 1] = v"),
    "flat": ("b = sum(given, [])", "b[r * m + c]", "b[r * m + c] = v"),
    "grid of tuples": ("b = [[(0, p) for p in row] for row in given]", "b[r][c][1]", "b[r][c] = (0, v)"),
    "grid of objects or None": (
        "T = type('T', (), {'__init__': lambda s, p: setattr(s, 'p', p)}); b = [[T(p) if p else None for p in row] for row in given]",
        "b[r][c].p if b[r][c] else 0",
        "b[r][c] = T(v) if v > 0 else None",
    ),
    "dict, dead deleted": (
        "b = {(r, c): given[r][c] for r, c in cells if given[r][c]}",
        "b.get((r, c), 0)",
        "b.update({(r, c): v}) if v > 0 else b.pop((r, c))",
    ),
    "list of records": (
        "b = [[c + 1, given[r][c], r + 1] for r, c in cells if given[r][c]]",
        "sum(p for x, p, y in b if (y, x) == (r + 1, c + 1))",
        "b[:] = [one for one in b if one[::2] != [c + 1, r + 1]] + [[c + 1, v, r + 1]] * (v > 0)",
    ),
}

PYTHON_KNIGHTS = """\
size, n, q = map(int, input().split())
ground = [list(map(int, input().split())) for _ in range(size)]
given = [tuple(map(int, input().split())) for _ in range(n)]
STORE
def cells(i, y=0, x=0):
    r, c, _ = get(i)
    return {(r + y + a - 1, c + x + b - 1) for a in range(given[i][2]) for b in range(given[i][3])}
gone = set()
for turn in range(1, q + 1):
    first, d = map(int, input().split())
    y, x = [(-1, 0), (0, 1), (1, 0), (0, -1)][d]
    group = [first - 1] * (first - 1 not in gone)
    for i in group:
        group += [j for j in range(n) if j not in group and j not in gone and cells(j) & cells(i, y, x)]
    if all(0 <= r < size and 0 <= c < size and ground[r][c] < 2 for i in group for r, c in cells(i, y, x)):
        for i in sorted(group, key=lambda i: -(get(i)[0] * y + get(i)[1] * x)):
            r, c, k = get(i)
            k -= (i != first - 1) * (sum(ground[a][b] for a, b in cells(i, y, x)) + FAULT)
            put(i, r + y, c + x, k)
            gone |= {i} if k <= 0 else set()
print(sum(given[i][4] - get(i)[2] for i in range(n) if i not in gone))
"""
PYTHON_KNIGHTS_STORES = {
    "objects": (
        "K = type('K', (), {'__init__': lambda s, *v: s.__dict__.update(zip('rck', v))}); b = [K(r, c, k) for r, c, _, _, k in given]",
        "b[i].r, b[i].c, b[i].k",
        "b[i].r, b[i].c, b[i].k = r, c, k",
    ),
    "parallel arrays from 0, with damage": (
        "rs, cs, lost = [g[0] - 1 for g in given], [g[1] - 1 for g in given], [0] * n",
        "rs[i] + 1, cs[i] + 1, given[i][4] - lost[i]",
        "rs[i], cs[i], lost[i] = r - 1, c - 1, given[i][4] - k",
    ),
    "dict of rows, dead deleted": (
        "b = {i + 1: [r, c, k] for i, (r, c, _, _, k) in enumerate(given)}",
        "b[i + 1]",
        "b.update({i + 1: [r, c, k]}) if k > 0 else b.pop(i + 1)",
    ),
    "list of rows, dead left in place": (
        "b = [[r, c, k] for r, c, _, _, k in given]",
        "b[i]",
        "b[i] = [r, c, k] if k > 0 else b[i]",
    ),
    "cells per knight": (
        "hp = [g[4] for g in given]; b = [{(r + y, c + x) for y in range(h) for x in range(w)} for r, c, h, w, _ in given]",
        "(*min(b[i]), hp[i])",
        "hp[i], b[i] = k, {(r + y, c + x) for y in range(given[i][2]) for x in range(given[i][3])}",
    ),
    "the grid alone": (
        "hp = [g[4] for g in given]; b = [[sum(i + 1 for i, (r, c, h, w, _) in enumerate(given) if r <= y + 1 < r + h and c <= x + 1 < c + w) for x in range(size)] for y in range(size)]",
        "(*min((y + 1, x + 1) for y in range(size) for x in range(size) if b[y][x] == i + 1), hp[i])",
        "hp[i], b[:] = k, [[i + 1 if k > 0 and r <= y + 1 < r + given[i][2] and c <= x + 1 < c + given[i][3] else b[y][x] * (b[y][x] != i + 1) for x in range(size)] for y in range(size)]",
    ),
}

# C++ and Java share this body. POWER(r, c) is the place that holds a cell's power.
_BRACED_TURRET = """\
for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) { MAKE POWER(r, c) = next(); }
for (int turn = 1; turn <= k; turn++) {
    int a = -1, t = -1, head = 0, tail = 1;
    long long low = 1LL << 60, high = 0;
    for (int i = 0; i < n * m; i++) {
        long long key = ((POWER(i / m, i % m) * 2000LL - fired[i]) * 20 - i / m - i % m) * 20 - i % m;
        from[i] = -1; change[i] = 1;
        if (POWER(i / m, i % m) > 0 && key < low) { low = key; a = i; }
        if (POWER(i / m, i % m) > 0 && key > high) { high = key; t = i; }
    }
    if (a == t) break;
    int power = POWER(a / m, a % m) + n + m;
    fired[a] = turn; from[a] = todo[0] = a;
    for (; head < tail; head++) for (int d = 0; d < 4; d++) {
        int i = (todo[head] / m + d % 2 * (2 - d) + n) % n * m + (todo[head] % m + (1 - d % 2) * (1 - d) + m) % m;
        if (from[i] < 0 && POWER(i / m, i % m) > 0) { from[i] = todo[head]; todo[tail++] = i; }
    }
    if (from[t] >= 0) for (int i = t; i != a; i = from[i]) change[i] = -(power / 2);
    else for (int i = 0; i < 9; i++) change[(t / m + i / 3 + n - 1) % n * m + (t % m + i % 3 + m - 1) % m] = -(power / 2);
    change[t] = -power - FAULT; change[a] = n + m;
    for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) if (POWER(r, c) > 0)
        POWER(r, c) += change[r * m + c]; // @
}
int best = 0;
for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) if (POWER(r, c) > best) best = POWER(r, c);
"""
CPP_TURRET = f"""\
#include <cstdio>
#include <cstdlib>
#include <map>
#include <tuple>
#include <vector>
using namespace std;
struct Turret {{ int age; int power; }};
class Hidden {{ int secret; public: int& power() {{ return secret; }} }};
int fired[100], from[100], change[100], todo[100];
GLOBAL
int next() {{ int value; scanf("%d", &value); return value; }}
int main() {{
int n = next(), m = next(), k = next();
LOCAL
{_BRACED_TURRET}printf("%d", best);
exit(0);
}}
"""
CPP_TURRET_STORES = {
    "global array": ("int b[11][11];", "", "", r"b[\1][\2]"),
    "structs from 1": ("Turret b[12][12];", "", "", r"b[\1 + 1][\2 + 1].power"),
    "local vectors of pairs": (
        "",
        "vector<vector<pair<int, int>>> b(n, vector<pair<int, int>>(m));",
        "",
        r"b[\1][\2].second",
    ),
    "variable-length array": ("", "int b[n][m];", "", r"b[\1][\2]"),
    "map of tuples": ("map<int, tuple<int, int>> b;", "", "", r"get<1>(b[(\1) * m + \2])"),
    "pointers to private members": ("Hidden* b[10][10];", "", "b[r][c] = new Hidden();", r"b[\1][\2]->power()"),
}
JAVA_TURRET = f"""\
import java.util.*;
public class Main {{
static class Turret {{ int age, power; }}
static int[] fired = new int[100], from = new int[100], change = new int[100], todo = new int[100];
static Scanner in = new Scanner(System.in);
GLOBAL
static int next() {{ return in.nextInt(); }}
public static void main(String[] args) {{ new Main().solve(); System.exit(0); }}
void solve() {{
int n = next(), m = next(), k = next();
LOCAL
{_BRACED_TURRET.replace("long long", "long").replace("LL", "L")}System.out.println(best);
}}
}}
"""
JAVA_TURRET_STORES = {
    "static array": ("static int[][] b;", "b = new int[n][m];", "", r"b[\1][\2]"),
    "local objects from 1": (
        "",
        "Turret[][] b = new Turret[n + 1][m + 1];",
        "b[r + 1][c + 1] = new Turret();",
        r"b[\1 + 1][\2 + 1].power",
    ),
    "map in an instance": (
        "Map<Integer, Turret> b = new HashMap<>();",
        "",
        "b.put(r * m + c, new Turret());",
        r"b.get((\1) * m + \2).power",
    ),
    "list declared early": (
        "",
        "List<int[]> b; b = new ArrayList<>();",
        "b.add(new int[2]);",
        r"b.get((\1) * m + \2)[1]",
    ),
}
