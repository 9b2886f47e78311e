// Finds a syntax error and its line.

const evaluateGlobally: (source: string) => unknown = eval;

function errorOf(parse: () => unknown): string | null {
  try {
    parse();
    return null;
  } catch (error) {
    return error instanceof Error ? String(error) : null;
  }
}

/** A script has no brackets round it, for an extra one to close or for the message to blame. */
function errorAsScript(source: string): string | null {
  return errorOf(() => evaluateGlobally(`throw null;${source}`));
}

/** Safari tells no line. So this bisects for the fewest lines that give the error whatever follows them. */
function lineOf(error: string, lines: string[]): number {
  let [fewest, most] = [1, lines.length];
  while (fewest < most) {
    const count = (fewest + most) >> 1;
    const start = lines.slice(0, count).join("\n");
    if (["\n+", "\n@"].every((ending) => errorAsScript(start + ending) === error)) most = count;
    else fewest = count + 1;
  }
  return most;
}

/** Why the body does not parse, laid out as Node does. Nothing is run. */
export function rejection(body: string, file: string): string | null {
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- It is the learner's code that is parsed.
  const asFunction = errorOf(() => new Function(body));
  const error = asFunction && errorAsScript(body);
  if (!error) return asFunction;
  const lines = body.trimEnd().split("\n");
  const line = lineOf(error, lines);
  return `${file}:${line}\n${lines[line - 1]}\n\n${error}`;
}
