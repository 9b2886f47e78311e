#include <algorithm>
#include <vector>
using namespace std;

vector<int> children[102];
int turn[102], visits[102];

vector<int> solution(vector<vector<int>> edges, vector<int> target) {
    int waiting = count_if(target.begin(), target.end(), [](int amount) { return amount > 0; });
    sort(edges.begin(), edges.end());
    for (auto &edge : edges) children[edge[0]].push_back(edge[1]);
    vector<int> answer;
    while (waiting) {
        int node = 1;
        while (!children[node].empty()) node = children[node][turn[node]++ % children[node].size()];
        if (++visits[node] > target[node - 1]) return {-1};
        if (visits[node] == (target[node - 1] + 2) / 3) waiting--;
        answer.push_back(node);
    }
    for (int &slot : answer) {
        int node = slot;
        slot = max(1, target[node - 1] - 3 * --visits[node]);
        target[node - 1] -= slot;
    }
    return answer;
}
