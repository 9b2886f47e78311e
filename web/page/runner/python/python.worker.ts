// Runs Python on Pyodide, through the core of the command's harness.

import { PYODIDE_LACKS, STACK_OVERFLOW } from "../lacks.ts";
import type { Order } from "../messages.ts";
import { milliseconds, print, reply, serve, tell } from "../post.ts";
import { type Interpreter, loadInterpreter } from "./interpreter.ts";

/** Pointers have 32 bits here, so the same objects take about this share of what they do on the site. */
const MEMORY_SHARE = 0.5;

class Session {
  private order: Order | null = null;
  private overran: "time" | "memory" | null = null;
  private hasReadInput = false;
  private python!: Interpreter;
  private rewindToStart!: () => void;
  /** The program that is parsed, with its libraries imported. */
  private prepared: { key: string; rewind: () => void } | null = null;

  async load(): Promise<void> {
    this.python = await loadInterpreter({
      reply: (kind, payload) => this.reply(kind, payload),
      print,
      readLine: () => this.readLine(),
      mustStop: () => this.mustStop(),
    });
    this.rewindToStart = this.python.save();
  }

  obey(order: Order): boolean {
    [this.order, this.overran, this.hasReadInput] = [order, null, false];
    try {
      this.run(order);
    } catch (error) {
      // An interruption may land outside the core's own handler. Anything else has ended Pyodide.
      if (!this.overran) {
        reply("unavailable", JSON.stringify(["", String(error)]));
        return false;
      }
    }
    if (this.overran === "time") tell({ type: "late" });
    if (this.overran === "memory") reply("memory", "null");
    if (this.overran) this.prepared?.rewind();
    return true;
  }

  private run(order: Order): void {
    const key = JSON.stringify([order.code, order.function]);
    if (order.mode === "survey") {
      this.prepared = null;
      this.rewindToStart();
      return this.python.survey(order.code, order.file, order.function);
    }
    if (this.prepared?.key !== key) {
      this.rewindToStart();
      this.python.prepare(order.code, order.file, order.function);
      this.prepared = { key, rewind: this.python.save() };
    } else if (order.mode !== "serving") {
      this.prepared.rewind();
    }
    this.python.call(order.arguments, order.ownCalls);
  }

  private reply(kind: string, payload: string): void {
    if (this.overran) return;
    const isLack = kind === "error" && (STACK_OVERFLOW.test(payload) || PYODIDE_LACKS.test(payload));
    reply(isLack ? "unavailable" : kind, payload);
  }

  /** As for the command, standard input is one empty line. */
  private readLine(): string | null {
    if (this.hasReadInput) return null;
    this.hasReadInput = true;
    this.reply("stdin", "null");
    return "\n";
  }

  private mustStop(): boolean {
    if (!this.order) return false;
    if (milliseconds() > this.order.milliseconds) this.overran ??= "time";
    if (this.python.megabytes() > MEMORY_SHARE * this.order.megabytes) this.overran ??= "memory";
    return this.overran !== null;
  }
}

const session = new Session();
session.load().then(
  () => serve((order) => session.obey(order)),
  (error: unknown) => tell({ type: "broken", detail: String(error) }),
);
