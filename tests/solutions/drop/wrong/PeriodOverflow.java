// expect: wrong-answer period-overflow
import java.util.*;

class Solution {
    List<int[]> leaves = new ArrayList<>();

    void visit(int[][] edges, int[] target, int node, int first, int period) {
        int[] below = Arrays.stream(edges).filter(e -> e[0] == node).mapToInt(e -> e[1]).sorted().toArray();
        if (below.length == 0) leaves.add(new int[]{first, period, target[node - 1]});
        for (int i = 0; i < below.length; i++) visit(edges, target, below[i], first + i * period, period * below.length);
    }

    public int[] solution(int[][] edges, int[] target) {
        visit(edges, target, 1, 0, 1);
        long length = 0;
        for (int[] leaf : leaves) if (leaf[2] > 0) length = Math.max(length, leaf[0] + (leaf[2] - 1L) / 3 * leaf[1] + 1);
        for (int[] leaf : leaves) if (leaf[0] + (long) leaf[2] * leaf[1] < length) return new int[]{-1};
        int[] answer = new int[(int) length];
        for (int[] leaf : leaves) {
            long left = leaf[2];
            for (long at = leaf[0]; at < length; at += leaf[1]) {
                answer[(int) at] = (int) Math.max(1, left - 3 * ((length - 1 - at) / leaf[1]));
                left -= answer[(int) at];
            }
        }
        return answer;
    }
}
