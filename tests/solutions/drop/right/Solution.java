import java.util.*;

class Solution {
    static List<Integer> order = new ArrayList<>();

    public int[] solution(int[][] edges, int[] target) {
        int n = target.length;
        List<ArrayDeque<Integer>> rotors = new ArrayList<>();
        for (int i = 0; i < n; i++) rotors.add(new ArrayDeque<>());
        Arrays.sort(edges, (a, b) -> a[1] - b[1]);
        for (int[] edge : edges) rotors.get(edge[0] - 1).add(edge[1] - 1);
        int[] visits = new int[n];
        while (waits(visits, target)) {
            int node = 0;
            while (!rotors.get(node).isEmpty()) {
                int below = rotors.get(node).poll();
                rotors.get(node).add(below);
                node = below;
            }
            if (++visits[node] > target[node]) return new int[]{-1};
            order.add(node);
        }
        int[] answer = new int[order.size()];
        for (int i = 0; i < answer.length; i++) {
            int node = order.get(i);
            answer[i] = Math.max(1, target[node] - 3 * --visits[node]);
            target[node] -= answer[i];
        }
        return answer;
    }

    boolean waits(int[] visits, int[] target) {
        for (int i = 0; i < visits.length; i++) if (3 * visits[i] < target[i]) return true;
        return false;
    }
}
