// expect: wrong-answer no-doubling
var map = new int[52, 52];
(int X, int Y)[] moves = { (1, 0), (-1, 0), (0, 1), (0, -1) };

Console.WriteLine($"{solution(new[,] { { 1, 1, 5, 7 } }, 1, 1, 4, 7)}");

int solution(int[,] rectangle, int characterX, int characterY, int itemX, int itemY)
{
    for (int i = 0; i < rectangle.GetLength(0); i++)
        for (int x = rectangle[i, 0]; x <= rectangle[i, 2]; x++)
            for (int y = rectangle[i, 1]; y <= rectangle[i, 3]; y++)
                map[x, y] |= x == rectangle[i, 0] || x == rectangle[i, 2] || y == rectangle[i, 1] || y == rectangle[i, 3] ? 1 : 2;
    var queue = new Queue<Step>(new[] { new Step(characterX, characterY, 0) });
    while (queue.TryDequeue(out var step))
    {
        if (step.X == itemX && step.Y == itemY) return step.Count;
        foreach (var move in moves)
        {
            if (map[step.X + move.X, step.Y + move.Y] != 1) continue;
            map[step.X + move.X, step.Y + move.Y] = 0;
            queue.Enqueue(new Step(step.X + move.X, step.Y + move.Y, step.Count + 1));
        }
    }
    return 0;
}

record Step(int X, int Y, int Count);
