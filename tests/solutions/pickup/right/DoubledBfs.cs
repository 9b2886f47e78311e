using System;
using System.Collections.Generic;

public class Solution
{
    static int[,] map = new int[102, 102];
    int[] dx = { 1, -1, 0, 0 }, dy = { 0, 0, 1, -1 };

    public int solution(int[,] rectangle, int characterX, int characterY, int itemX, int itemY)
    {
        for (int i = 0; i < rectangle.GetLength(0); i++)
        {
            int left = rectangle[i, 0] * 2, bottom = rectangle[i, 1] * 2, right = rectangle[i, 2] * 2, top = rectangle[i, 3] * 2;
            for (int x = left; x <= right; x++)
                for (int y = bottom; y <= top; y++)
                    map[x, y] |= x == left || x == right || y == bottom || y == top ? 1 : 2;
        }
        var queue = new Queue<(int X, int Y, int Steps)>();
        queue.Enqueue((characterX * 2, characterY * 2, 0));
        while (true)
        {
            var (x, y, steps) = queue.Dequeue();
            if (x == itemX * 2 && y == itemY * 2) return steps / 2;
            map[x, y] = 0;
            for (int d = 0; d < 4; d++)
                if (map[x + dx[d], y + dy[d]] == 1) queue.Enqueue((x + dx[d], y + dy[d], steps + 1));
        }
    }

    static void Main(string[] args)
    {
        Console.WriteLine(new Solution().solution(new int[,] { { 1, 1, 5, 7 } }, 1, 1, 4, 7));
        Console.ReadKey();
    }
}
