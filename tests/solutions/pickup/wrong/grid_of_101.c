// expect: crash grid-too-small
#include <stdio.h>

int seen[101][101];

int border(int** r, size_t n, int x, int y) {
    int touched = 0;
    for (size_t i = 0; i < n; i++) {
        if (2 * r[i][0] < x && x < 2 * r[i][2] && 2 * r[i][1] < y && y < 2 * r[i][3]) return 0;
        touched |= 2 * r[i][0] <= x && x <= 2 * r[i][2] && 2 * r[i][1] <= y && y <= 2 * r[i][3];
    }
    return touched;
}

int solution(int** rectangle, size_t rows, size_t cols, int characterX, int characterY, int itemX, int itemY) {
    int x = 2 * characterX, y = 2 * characterY, steps = 0, dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    for (int moved = 1; moved;) {
        seen[x][y] = ++steps;
        moved = 0;
        for (int i = 0; i < 4 && !moved; i++)
            if (!seen[x + dx[i]][y + dy[i]] && border(rectangle, rows, x + dx[i], y + dy[i]))
                x += dx[i], y += dy[i], moved = 1;
    }
    int there = seen[2 * itemX][2 * itemY] - 1;
    return (there < steps - there ? there : steps - there) / 2;
}
