// Runs a learner's C# on request. The protocol is described in runner/session.rs.
// Usage: harness.dll MARKER ASSEMBLY [FUNCTION]. Without a FUNCTION, it lists those that there are.
// It keeps to C# 10 and .NET 6.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Text;
using System.Threading;

static class Harness
{
    const int StackBytes = 16 << 20;
    const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;
    const string TopLevelPrefix = "<<Main>$>g__";

    static byte[] code, symbols;

    /// Ends the top-level statements once they have handed over their function.
    sealed class HandedOver : Exception { }

    static void Main(string[] options)
    {
        Replies.Marker = options[0];
        code = File.ReadAllBytes(options[1]);
        symbols = File.ReadAllBytes(Path.ChangeExtension(options[1], "pdb"));
        Assembly assembly = Load();
        if (options.Length == 2)
        {
            Survey(assembly);
            return;
        }
        bool hasState = assembly.GetTypes().Any(HasState);
        int[] overloads = Callable(assembly).Where(m => NameOf(m) == options[2]).Select(m => m.MetadataToken).ToArray();
        var requests = new StreamReader(Console.OpenStandardInput());
        Input.Replace();
        AppDomain.CurrentDomain.UnhandledException += (_, thrown) => Replies.Error((Exception)thrown.ExceptionObject);
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Input.Notice();
        Replies.Send("ready");
        for (string line; (line = requests.ReadLine()) != null; Replies.Send("done", "0"))
        {
            var prints = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)) { AutoFlush = true };
            Console.SetOut(prints);
            Console.SetError(prints);
            Input.Reset();
            var thread = new Thread(() => Run(assembly, overloads, Arguments.Parse(line)), StackBytes);
            thread.Start();
            thread.Join();
            Input.Notice();
            prints.Dispose();
            if (hasState)
            {
                AssemblyLoadContext.GetLoadContext(assembly).Unload();
                assembly = Load();
            }
        }
        Environment.Exit(0);
    }

    /// Each copy has static fields of its own, and is compiled to machine code anew.
    static Assembly Load() =>
        new AssemblyLoadContext(null, isCollectible: true).LoadFromStream(new MemoryStream(code), new MemoryStream(symbols));

    /// The compiler's own types, whose names start with a bracket, keep only constants and cached delegates.
    static bool HasState(Type type) =>
        !type.Name.StartsWith('<') && type.GetFields(Declared).Any(member => member.IsStatic && !member.IsLiteral);

    static bool IsTopLevel(MethodInfo method) => method.Name.StartsWith(TopLevelPrefix, StringComparison.Ordinal);

    /// Without those through which a local function reaches the variables round it.
    static ParameterInfo[] Parameters(MethodInfo method) =>
        method.GetParameters().Where(parameter => !parameter.ParameterType.Name.StartsWith('<')).ToArray();

    static string NameOf(MethodInfo method) =>
        IsTopLevel(method)
            ? method.Name[TopLevelPrefix.Length..method.Name.IndexOf('|')]
            : method.DeclaringType.FullName.Replace('+', '.') + "." + method.Name;

    static IEnumerable<MethodInfo> Callable(Assembly assembly) =>
        assembly.GetTypes().SelectMany(type => type.GetMethods(Declared)).Where(IsCallable).OrderBy(m => m.MetadataToken);

    static bool IsCallable(MethodInfo method)
    {
        Type owner = method.DeclaringType;
        bool isWritten = !method.IsSpecialName && !method.ContainsGenericParameters && !NameOf(method).Contains('<');
        bool hasOwner = method.IsStatic || owner.IsValueType || IsTopLevel(method) || Constructor(owner) != null;
        return isWritten && hasOwner && Parameters(method).All(p => p.IsOptional || Arguments.Depth(p.ParameterType) >= 0);
    }

    static ConstructorInfo Constructor(Type type) =>
        type.GetConstructors(Declared & ~BindingFlags.Static)
            .FirstOrDefault(constructor => !type.IsAbstract && constructor.GetParameters().All(p => p.IsOptional));

    static void Survey(Assembly assembly)
    {
        var entries = new List<string>();
        foreach (MethodInfo method in Callable(assembly))
        {
            ParameterInfo[] parameters = Parameters(method);
            int required = parameters.Count(parameter => !parameter.IsOptional);
            string depths = string.Join(",", parameters.Select(parameter => Arguments.Depth(parameter.ParameterType)));
            string name = Replies.Quote(NameOf(method)), first = Replies.Quote(parameters.FirstOrDefault()?.Name ?? "");
            entries.Add($"{{\"name\":{name},\"first\":{first},\"fewest\":{required},\"most\":{parameters.Length},"
                + $"\"usual\":{required},\"types\":[{depths}]}}");
        }
        Replies.Send("runtime", Replies.Quote(RuntimeInformation.FrameworkDescription));
        Replies.Send("functions", "[" + string.Join(",", entries) + "]");
        Replies.Send("ready");
    }

    static void Run(Assembly assembly, int[] overloads, Arguments arguments)
    {
        try
        {
            MethodInfo method = overloads
                .Select(token => (MethodInfo)assembly.ManifestModule.ResolveMethod(token))
                .First(overload => arguments.Fit(Parameters(overload)));
            object owner = IsTopLevel(method) ? RunTopLevel(assembly) : Instantiate(method);
            object[] values = arguments.For(Parameters(method));
            Replies.Send("loaded");
            Replies.Value(owner is Delegate function ? function.DynamicInvoke(values) : method.Invoke(owner, values));
        }
        catch (Exception thrown)
        {
            Replies.Error(thrown);
        }
    }

    static object Instantiate(MethodInfo method)
    {
        Type type = method.DeclaringType;
        RuntimeHelpers.RunClassConstructor(type.TypeHandle);
        if (method.IsStatic)
        {
            return null;
        }
        ConstructorInfo constructor = Constructor(type);
        return constructor?.Invoke(constructor.GetParameters().Select(_ => Type.Missing).ToArray()) ?? Activator.CreateInstance(type);
    }

    /// Runs the statements as far as the one that source.rs has added.
    static Delegate RunTopLevel(Assembly assembly)
    {
        Delegate function = null;
        AppDomain.CurrentDomain.SetData("dropwalk", new Action<Delegate>(handed =>
        {
            function = handed;
            throw new HandedOver();
        }));
        try
        {
            assembly.EntryPoint.Invoke(null, new object[] { Array.Empty<string>() });
        }
        catch (TargetInvocationException) when (function != null)
        {
            return function;
        }
        Environment.Exit(0);
        return null;
    }
}

/// The arguments of one request, as rows. A number is one row of one.
sealed class Arguments
{
    readonly List<(int Depth, int[][] Rows)> all = new();

    public static Arguments Parse(string line)
    {
        int[] words = Array.ConvertAll(line.Split(' '), int.Parse);
        var arguments = new Arguments();
        for (int at = 1; at < words.Length;)
        {
            int depth = words[at++];
            var rows = new int[depth == 2 ? words[at++] : 1][];
            int width = depth == 0 ? 1 : words[at++];
            for (int index = 0; index < rows.Length; index++, at += width)
            {
                rows[index] = words[at..(at + width)];
            }
            arguments.all.Add((depth, rows));
        }
        return arguments;
    }

    /// Negative for a type that no argument can fill.
    public static int Depth(Type type)
    {
        if (type == typeof(int) || type == typeof(long) || type == typeof(double))
        {
            return 0;
        }
        if (type == typeof(int[]) || type == typeof(List<int>))
        {
            return 1;
        }
        return type == typeof(int[,]) || type == typeof(int[][]) ? 2 : -1;
    }

    public bool Fit(ParameterInfo[] parameters) =>
        parameters.Length >= all.Count
        && parameters.All(p => p.Position < all.Count ? Depth(p.ParameterType) == all[p.Position].Depth : p.IsOptional);

    public object[] For(ParameterInfo[] parameters) =>
        Array.ConvertAll(parameters, p => p.Position < all.Count ? As(p.ParameterType, all[p.Position].Rows) : Type.Missing);

    static object As(Type type, int[][] rows)
    {
        if (type == typeof(int[,]))
        {
            var matrix = new int[rows.Length, rows.Length == 0 ? 0 : rows[0].Length];
            for (int index = 0; index < rows.Length; index++)
            {
                int bytes = Buffer.ByteLength(rows[index]);
                Buffer.BlockCopy(rows[index], 0, matrix, index * bytes, bytes);
            }
            return matrix;
        }
        return Depth(type) switch
        {
            0 => Convert.ChangeType(rows[0][0], type),
            1 => type.IsArray ? rows[0] : new List<int>(rows[0]),
            _ => rows,
        };
    }
}
