import java.util.*;
class Solution {
    static int[][] map = new int[102][102];
    static int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
    static class Node {
        int x, y, d;
        Node(int x, int y, int d) { this.x = x; this.y = y; this.d = d; }
    }
    public int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY) {
        for (int[] r : rectangle) fill(r[0] * 2, r[1] * 2, r[2] * 2, r[3] * 2);
        return bfs(characterX * 2, characterY * 2, itemX * 2, itemX * 2);
    }
    void fill(int x1, int y1, int x2, int y2) {
        for (int i = x1; i <= x2; i++)
            for (int j = y1; j <= y2; j++) {
                if (map[i][j] == 2) continue;
                map[i][j] = (i == x1 || i == x2 || j == y1 || j == y2) ? 1 : 2;
            }
    }
    int bfs(int sx, int sy, int ex, int ey) {
        boolean[][] visited = new boolean[102][102];
        Queue<Node> q = new LinkedList<>();
        q.add(new Node(sx, sy, 0));
        while (!q.isEmpty()) {
            Node c = q.poll();
            if (c.x == ex && c.y == ey) return c.d / 2;
            for (int k = 0; k < 4; k++) {
                int nx = c.x + dx[k], ny = c.y + dy[k];
                if (map[nx][ny] != 1 || visited[nx][ny]) continue;
                visited[nx][ny] = true;
                q.add(new Node(nx, ny, c.d + 1));
            }
        }
        return 0;
    }
}
