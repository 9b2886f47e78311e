#include <stdbool.h>
#include <stdlib.h>

int children[102][101], fan[102], turn[102], visits[102];

int* solution(int** edges, size_t edges_rows, size_t edges_cols, int target[], size_t target_len) {
    int* answer = malloc(sizeof(int) * 10001);
    int length = 0, waiting = 0;
    for (int node = 1; node <= target_len; node++) {
        waiting += target[node - 1] > 0;
        for (int i = 0; i < edges_rows; i++)
            if (edges[i][1] == node) children[edges[i][0]][fan[edges[i][0]]++] = node;
    }
    while (waiting) {
        int node = 1;
        while (fan[node]) node = children[node][turn[node]++ % fan[node]];
        if (++visits[node] > target[node - 1]) {
            answer = malloc(sizeof(int));
            answer[0] = -1;
            return answer;
        }
        waiting -= visits[node] == (target[node - 1] + 2) / 3;
        answer[length++] = node;
    }
    for (int i = 0; i < length; i++) {
        int node = answer[i], value = target[node - 1] - 3 * --visits[node];
        answer[i] = value < 1 ? 1 : value;
        target[node - 1] -= answer[i];
    }
    return answer;
}
