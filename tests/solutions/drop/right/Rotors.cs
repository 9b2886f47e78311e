using System;
using System.Collections.Generic;
using System.Linq;

#if LESSON_150364
namespace Study.Level4
{
    // 정적 필드를 초기화하지 않아도 채점마다 새로 시작한다.
    internal class Rotors
    {
        static readonly Dictionary<int, Queue<int>> children = new Dictionary<int, Queue<int>>();
        static readonly List<int> order = new List<int>();

        public int[] solution(int[,] edges, int[] target)
        {
            foreach (int row in Enumerable.Range(0, edges.GetLength(0)).OrderBy(row => edges[row, 1]))
            {
                children.TryAdd(edges[row, 0], new Queue<int>());
                children[edges[row, 0]].Enqueue(edges[row, 1]);
            }
            var visits = new int[target.Length];
            int unfilled = target.Count(pile => pile > 0);
            while (unfilled > 0)
            {
                int leaf = Fall() - 1;
                order.Add(leaf);
                if (++visits[leaf] > target[leaf]) return new[] { -1 };
                if (visits[leaf] == (target[leaf] + 2) / 3) unfilled--;
            }
            return order.Select(leaf =>
            {
                int value = Math.Max(1, target[leaf] - 3 * --visits[leaf]);
                target[leaf] -= value;
                return value;
            }).ToArray();
        }

        static int Fall()
        {
            int node = 1;
            while (children.TryGetValue(node, out var queue))
            {
                node = queue.Dequeue();
                queue.Enqueue(node);
            }
            return node;
        }

#if DEBUG
        static void Main() => Console.WriteLine(new Rotors().solution(new[,] { { 1, 2 } }, new[] { 0, 3 })[0]);
#endif
    }
}
#endif
