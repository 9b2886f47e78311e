// What the harness says, and the standard input that a solution is given.

using System;
using System.Collections;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

/// The replies are described in protocol/transcript.rs.
static class Replies
{
    const int LongestList = 100_000;
    /// Of a nested list, and of what follows the first item that is no number.
    const int LongestSample = 20;
    const int MostFrames = 8;

    static readonly Stream Output = Console.OpenStandardOutput();
    public static string Marker;

    public static void Send(string kind, string payload = "null") =>
        Output.Write(Encoding.UTF8.GetBytes($"\u0001{Marker} {kind} {payload}\n"));

    public static void Value(object value)
    {
        // A lazy sequence runs the learner's code, so it is read once.
        if (value is IEnumerable sequence and not ICollection and not string)
        {
            value = sequence.Cast<object>().ToArray();
        }
        string json = Plain(value, 0);
        if (json == null)
        {
            bool isInfinite = value is double or float && double.IsInfinity(Convert.ToDouble(value));
            Send("opaque", Quote(isInfinite ? "Infinity" : value.GetType().Name));
            return;
        }
        if (value is ICollection list)
        {
            Send("length", list.Count.ToString());
        }
        Send("value", json);
    }

    /// The value as JSON, or null where it has no such form.
    static string Plain(object value, int depth) => value switch
    {
        null => "null",
        bool truth => truth ? "true" : "false",
        int or long or short or sbyte or uint or ulong or ushort or byte => value.ToString(),
        double or float or decimal => Fraction(Convert.ToDouble(value)),
        string or char => Quote(value.ToString(), 200),
        Array { Rank: > 1 } => null,
        IEnumerable items when depth < 2 => PlainList(items, depth),
        _ => null,
    };

    static string Fraction(double number) =>
        double.IsFinite(number) ? number.ToString("0.0###############", CultureInfo.InvariantCulture) : null;

    static string PlainList(IEnumerable items, int depth)
    {
        var json = new StringBuilder("[");
        int room = depth == 0 ? LongestList : LongestSample;
        foreach (object element in items)
        {
            string item = Plain(element, depth + 1);
            if (item == null)
            {
                return null;
            }
            json.Append(json.Length > 1 ? "," : "").Append(item);
            room = element is int or long ? room - 1 : Math.Min(room - 1, element is ValueType ? room : LongestSample);
            if (room == 0)
            {
                break;
            }
        }
        return json.Append(']').ToString();
    }

    public static void Error(Exception thrown)
    {
        while (thrown is TargetInvocationException or TypeInitializationException && thrown.InnerException != null)
        {
            thrown = thrown.InnerException;
        }
        if (thrown is OutOfMemoryException)
        {
            Send("memory");
            return;
        }
        var frames = new StackTrace(thrown, true).GetFrames().Where(frame => frame.GetFileLineNumber() > 0).ToList();
        if (frames.Count > MostFrames)
        {
            frames.RemoveRange(MostFrames - 1, frames.Count - MostFrames);
        }
        string kind = thrown.GetType().Name, message = thrown.Message;
        var trace = new StringBuilder($"{kind}: {message[..Math.Min(message.Length, 2000)]}");
        foreach (StackFrame frame in frames)
        {
            string place = $"{Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()}";
            trace.Append($"\n    at {WrittenName(frame.GetMethod().Name)} ({place})");
        }
        Send("error", $"[{Quote(kind)},{Quote(trace.ToString())}]");
    }

    /// The compiler calls a local function `<Outer>g__Name|0_1`, and a lambda `<Outer>b__0`.
    static string WrittenName(string name) =>
        name.Contains('|') ? name.Split("g__")[^1].Split('|')[0] : name.TrimStart('<').Split('>')[0];

    public static string Quote(string text, int longest = 4000)
    {
        var json = new StringBuilder("\"");
        foreach (char c in text[..Math.Min(text.Length, longest)])
        {
            json.Append(c is < ' ' or '"' or '\\' ? $"\\u{(int)c:x4}" : c.ToString());
        }
        return json.Append('"').ToString();
    }
}

/// `Console.In` is empty, and tells of being read. The stream under it is a file, whose position shows a read.
sealed class Input : TextReader
{
    const int FromStart = 0, FromHere = 1, WindowsInput = -10;

    static FileStream file;
    bool hasTold;

    public static void Replace()
    {
        file = File.OpenRead("input");
        IntPtr handle = file.SafeFileHandle.DangerousGetHandle();
        _ = OperatingSystem.IsWindows() ? SetStdHandle(WindowsInput, handle) : dup2((int)handle, 0);
    }

    public static void Reset()
    {
        Seek(FromStart);
        Console.SetIn(new Input());
    }

    public static void Notice()
    {
        if (Seek(FromHere) > 0)
        {
            Replies.Send("stdin");
        }
    }

    public override int Peek() => Read();

    public override int Read()
    {
        if (!hasTold)
        {
            Replies.Send("stdin");
        }
        hasTold = true;
        return -1;
    }

    static nint Seek(int origin) =>
        OperatingSystem.IsWindows() ? SetFilePointer(GetStdHandle(WindowsInput), 0, IntPtr.Zero, origin) : lseek(0, 0, origin);

    [DllImport("libc")] static extern int dup2(int from, int to);
    [DllImport("libc")] static extern nint lseek(int descriptor, nint offset, int origin);
    [DllImport("kernel32")] static extern int SetStdHandle(int which, IntPtr handle);
    [DllImport("kernel32")] static extern IntPtr GetStdHandle(int which);
    [DllImport("kernel32")] static extern int SetFilePointer(IntPtr handle, int offset, IntPtr high, int origin);
}
