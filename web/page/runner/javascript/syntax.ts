// Finds a syntax error and its line.

/** `new Function` puts this many lines before the body. */
const HEAD_LINES = 2;

// Taken now, before the worker's globals are removed.
const raise = reportError.bind(globalThis);
const listen = addEventListener.bind(globalThis);

/** A SyntaxError has no standard property for its line, but the event that reports it does. */
function lineOf(error: unknown): number {
  let line = 0;
  const hear = (event: ErrorEvent) => {
    event.preventDefault();
    line = event.lineno;
  };
  listen("error", hear, { once: true });
  raise(error);
  return line - HEAD_LINES;
}

/** Why the body does not parse, laid out as Node does. Nothing is run. */
export function rejection(body: string, file: string): string | null {
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- It is the learner's code that is parsed.
    new Function(body);
    return null;
  } catch (error) {
    const [lines, line] = [body.trimEnd().split("\n"), lineOf(error)];
    // Past the end, the message would be about a bracket that the learner never wrote.
    if (line > lines.length) return `${file}:${lines.length}\n\nSyntaxError: Unexpected end of input`;
    return line < 1 ? String(error) : `${file}:${line}\n${lines[line - 1]}\n\n${String(error)}`;
  }
}
