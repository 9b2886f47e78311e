import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Runs a learner's Java or Kotlin classes on request. The protocol is described in runner/session.rs.
 *
 * <p>Usage: DropwalkHarness MARKER CLASSES [FUNCTION], where CLASSES is a folder or a jar. Without a FUNCTION, it
 * lists those that there are.
 */
public final class DropwalkHarness {
    private static final int LONGEST_LIST = 100_000;
    /** Of a nested list, and of what follows the first item that is no number. */
    private static final int LONGEST_SAMPLE = 20;
    private static final int MOST_FRAMES = 8;
    private static final long STACK_BYTES = 32L << 20;
    /** The same pipe as FileDescriptor.out, which a solution may close. */
    private static final OutputStream OUTPUT = new FileOutputStream(FileDescriptor.err);
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();
    /** The parameter types that a request can fill, with the depth of the argument that each takes, if it minds. */
    private static final Map<Class<?>, Integer> DEPTHS = new HashMap<>();
    private static String marker;

    static {
        for (Class<?> number : Arrays.asList(int.class, long.class, double.class, Integer.class)) {
            DEPTHS.put(number, 0);
        }
        DEPTHS.put(int[].class, 1);
        DEPTHS.put(int[][].class, 2);
        DEPTHS.put(Object.class, null);
    }

    private DropwalkHarness() {}

    /** Defines the learner's classes anew, so that each case starts with fresh static fields. */
    private static final class FreshLoader extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** An empty standard input that tells of being read. */
    private static final class WatchedInput extends InputStream {
        private boolean told;

        @Override
        public int read() {
            if (!told) {
                reply("stdin", "null");
            }
            told = true;
            return -1;
        }
    }

    /** Standard output that a solution can close without closing the real one. */
    private static final class Prints extends BufferedOutputStream {
        Prints() {
            super(OUTPUT);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }

    public static void main(String[] options) throws Exception {
        marker = options[0];
        readClasses(Paths.get(options[1]));
        List<Method> methods = callableMethods();
        if (options.length == 2) {
            survey(methods);
            return;
        }
        methods.removeIf(method -> !nameOf(method).equals(options[2]));
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        reply("ready", "null");
        for (String line; (line = requests.readLine()) != null; reply("done", "0")) {
            List<Object> arguments = parse(line);
            PrintStream prints = new PrintStream(new Prints(), true, "UTF-8");
            System.setIn(new WatchedInput());
            System.setOut(prints);
            System.setErr(prints);
            Thread thread = new Thread(null, () -> run(methods, arguments), "solution", STACK_BYTES);
            thread.start();
            thread.join();
        }
        Runtime.getRuntime().halt(0);
    }

    private static void readClasses(Path place) throws IOException {
        Path root = Files.isDirectory(place) ? place : FileSystems.newFileSystem(place, (ClassLoader) null).getPath("/");
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : (Iterable<Path>) files::iterator) {
                String name = root.relativize(file).toString().replace('/', '.').replace('\\', '.');
                if (name.endsWith(".class") && !name.startsWith("kotlin.") && !name.startsWith("META-INF")) {
                    CLASSES.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file));
                }
            }
        }
    }

    private static List<Object> parse(String line) {
        Iterator<Integer> words = Arrays.stream(line.trim().split(" ")).skip(1).map(Integer::valueOf).iterator();
        List<Object> arguments = new ArrayList<>();
        while (words.hasNext()) {
            int depth = words.next();
            int size = words.next();
            if (depth == 0) {
                arguments.add(size);
                continue;
            }
            int[][] rows = depth == 1 ? new int[1][size] : new int[size][words.next()];
            for (int[] row : rows) {
                Arrays.setAll(row, unused -> words.next());
            }
            arguments.add(depth == 1 ? rows[0] : rows);
        }
        return arguments;
    }

    /** The methods that take only numbers and arrays of them, in an order that is the same on every run. */
    private static List<Method> callableMethods() throws ClassNotFoundException {
        ClassLoader loader = new FreshLoader();
        List<Method> methods = new ArrayList<>();
        for (String name : CLASSES.keySet()) {
            Class<?> type = loader.loadClass(name);
            if (type.isAnonymousClass() || type.isLocalClass() || type.isSynthetic()) {
                continue;
            }
            for (Method method : type.getDeclaredMethods()) {
                boolean isWritten = !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers());
                if (isWritten && Arrays.stream(method.getParameterTypes()).allMatch(DEPTHS::containsKey)) {
                    methods.add(method);
                }
            }
        }
        methods.sort(Comparator.comparing(DropwalkHarness::nameOf).thenComparing(Method::toString));
        return methods;
    }

    /** As the source has it: without the package, and without the classes that Kotlin makes up. */
    private static String nameOf(Method method) {
        String owner = method.getDeclaringClass().getName().replaceFirst(".*\\.", "").replace('$', '.') + ".";
        return owner.replaceFirst("^SolutionKt\\.", "").replace(".Companion.", ".") + method.getName();
    }

    private static void survey(List<Method> methods) {
        StringJoiner entries = new StringJoiner(",", "[", "]");
        for (Method method : methods) {
            Object[] depths = Arrays.stream(method.getParameterTypes()).map(DEPTHS::get).toArray();
            String count = String.valueOf(depths.length);
            entries.add("{\"name\":" + quote(nameOf(method)) + ",\"fewest\":" + count + ",\"most\":" + count
                    + ",\"usual\":" + count + ",\"types\":" + Arrays.toString(depths) + "}");
        }
        String runtime = "Java " + System.getProperty("java.version");
        try {
            runtime = "Kotlin " + Class.forName("kotlin.KotlinVersion").getField("CURRENT").get(null) + ", " + runtime;
        } catch (ReflectiveOperationException absent) {
            // The classes are Java's.
        }
        reply("runtime", quote(runtime));
        reply("functions", entries.toString());
        reply("ready", "null");
    }

    private static void run(List<Method> overloads, List<Object> arguments) {
        try {
            Method chosen = overloads.stream().filter(method -> accepts(method, arguments)).findFirst().get();
            Class<?> type = Class.forName(chosen.getDeclaringClass().getName(), true, new FreshLoader());
            Method solution = type.getDeclaredMethod(chosen.getName(), chosen.getParameterTypes());
            solution.setAccessible(true);
            Object owner = Modifier.isStatic(solution.getModifiers()) ? null : instantiate(type);
            System.out.flush();
            reply("loaded", "null");
            Object value = solution.invoke(owner, arguments.toArray());
            System.out.flush();
            reportValue(value instanceof Collection ? ((Collection<?>) value).toArray() : value);
        } catch (Throwable thrown) {
            System.out.flush();
            report(thrown);
        }
    }

    private static void reportValue(Object value) {
        String json = plain(value, 0);
        if (json == null) {
            reply("opaque", quote(value instanceof Number ? value.toString() : value.getClass().getSimpleName()));
            return;
        }
        if (value != null && value.getClass().isArray()) {
            reply("length", String.valueOf(Array.getLength(value)));
        }
        reply("value", json);
    }

    private static boolean accepts(Method method, List<Object> arguments) {
        Class<?>[] types = method.getParameterTypes();
        boolean fits = types.length == arguments.size();
        for (int index = 0; fits && index < types.length; index++) {
            Object argument = arguments.get(index);
            fits = types[index].isPrimitive() ? argument instanceof Integer : types[index].isInstance(argument);
        }
        return fits;
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instantiate(outer));
    }

    /** The value as JSON, or null where it has no such form. */
    private static String plain(Object value, int depth) {
        if (value == null || value instanceof Boolean) {
            return String.valueOf(value);
        } else if (value instanceof Number) {
            return Double.isFinite(((Number) value).doubleValue()) ? value.toString() : null;
        } else if (value instanceof CharSequence) {
            return quote(value.toString().substring(0, Math.min(value.toString().length(), 200)));
        }
        Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        if (depth == 2 || !array.getClass().isArray()) {
            return null;
        }
        StringJoiner items = new StringJoiner(",", "[", "]");
        int end = Math.min(Array.getLength(array), depth == 0 ? LONGEST_LIST : LONGEST_SAMPLE);
        for (int index = 0; index < end; index++) {
            Object element = Array.get(array, index);
            end = element instanceof Number ? end : Math.min(end, index + 1 + LONGEST_SAMPLE);
            String item = plain(element, depth + 1);
            if (item == null) {
                return null;
            }
            items.add(item);
        }
        return items.toString();
    }

    private static void report(Throwable thrown) {
        Throwable cause = thrown;
        while (cause.getCause() != null
                && (cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)) {
            cause = cause.getCause();
        }
        if (cause instanceof OutOfMemoryError) {
            reply("memory", "null");
            return;
        }
        List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(cause.getStackTrace()));
        frames.removeIf(frame -> !CLASSES.containsKey(frame.getClassName()));
        if (frames.size() > MOST_FRAMES) {
            frames.subList(MOST_FRAMES - 1, frames.size() - 1).clear();
        }
        StringBuilder trace = new StringBuilder(cause.toString());
        trace.setLength(Math.min(trace.length(), 2000));
        for (StackTraceElement frame : frames) {
            trace.append("\n    at ").append(frame);
        }
        reply("error", "[" + quote(cause.getClass().getSimpleName()) + "," + quote(trace.toString()) + "]");
    }

    private static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.substring(0, Math.min(text.length(), 4000)).toCharArray()) {
            json.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : String.valueOf(c));
        }
        return json.append('"').toString();
    }

    private static void reply(String kind, String payload) {
        try {
            OUTPUT.write(("\u0001" + marker + " " + kind + " " + payload + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }
}
