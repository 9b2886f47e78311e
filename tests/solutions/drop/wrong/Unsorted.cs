// expect: wrong-answer unsorted-children
public static class Program
{
    public static List<int> Solution(int[][] edges, int[] target)
    {
        var children = edges.ToLookup(edge => edge[0] - 1, edge => edge[1] - 1);
        var visits = new int[target.Length];
        var order = new List<int>();
        while (target.Where((pile, node) => pile > 0 && 3 * visits[node] < pile).Any())
        {
            int node = 0;
            while (children.Contains(node)) node = children[node].ElementAt(visits[node]++ % children[node].Count());
            order.Add(node);
            if (++visits[node] > target[node]) return new List<int> { -1 };
        }
        var answer = new List<int>();
        foreach (int leaf in order)
        {
            answer.Add(Math.Max(1, target[leaf] - 3 * --visits[leaf]));
            target[leaf] -= answer[^1];
        }
        return answer;
    }
}
