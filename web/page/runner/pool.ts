// The workers of one language. They outlast a check, so that the next one starts warm.

import { after } from "./clock.ts";
import type { Message, Job } from "./messages.ts";
import { Sandbox } from "./sandbox.ts";

interface Options {
  mostWorkers: number;
  /** A call that is late or abandoned has so many milliseconds to end by itself, which saves its worker. */
  grace: number;
}

interface Task {
  job: Job;
  settle: (messages: Message[] | null) => void;
}

export class Pool {
  /** Is told how many bytes the first worker has downloaded. */
  onDownload: (bytes: number) => void = () => {};
  private sandboxes: Sandbox[] = [];
  private readonly queue: Task[] = [];
  private readonly running = new Map<Sandbox, Task>();
  private readonly script: string;
  private readonly grace: number;
  /** How many calls run at once. */
  private readonly width: number;

  constructor(script: string, { mostWorkers, grace }: Options) {
    this.script = script;
    this.grace = grace;
    this.width = Math.min(mostWorkers, navigator.hardwareConcurrency || 1);
  }

  get isWarm(): boolean {
    return this.sandboxes.some(({ state }) => state === "idle" || state === "busy");
  }

  /** Null if the job is abandoned. */
  submit(job: Job): Promise<Message[] | null> {
    return new Promise((settle) => {
      this.queue.push({ job, settle });
      this.dispatch();
    });
  }

  abandon(): void {
    for (const task of this.queue.splice(0)) task.settle(null);
    for (const [sandbox, task] of this.running) {
      task.settle(null);
      after(this.grace, () => {
        if (this.running.get(sandbox) === task) sandbox.end();
      });
    }
  }

  /** Workers load one at a time, so that the first is soon ready. One core still gets a spare. */
  private replenish(): void {
    this.sandboxes = this.sandboxes.filter(({ state }) => state !== "ended");
    if (this.sandboxes.length >= Math.max(2, this.width) || this.sandboxes.some(({ state }) => state === "starting")) return;
    const sandbox = new Sandbox(this.script, this.grace, (bytes) => {
      if (!this.isWarm) this.onDownload(bytes);
    });
    this.sandboxes.push(sandbox);
    sandbox.started.then(
      () => this.dispatch(),
      (error: unknown) => {
        if (this.isWarm) return;
        for (const task of this.queue.splice(0)) task.settle([{ type: "broken", detail: String(error) }]);
      },
    );
  }

  private hasRoomFor(task: Task): boolean {
    const together = [task, ...this.running.values()];
    const needsQuiet = together.some(({ job }) => job.mode === "timed");
    return together.length <= (needsQuiet ? 1 : this.width);
  }

  private dispatch(): void {
    this.replenish();
    for (const sandbox of this.sandboxes.filter(({ state }) => state === "idle")) {
      const task = this.queue.at(0);
      if (!task || !this.hasRoomFor(task)) return;
      if (this.running.has(sandbox)) continue;
      this.queue.shift();
      this.running.set(sandbox, task);
      void sandbox.perform(task.job).then((messages) => {
        this.running.delete(sandbox);
        task.settle(messages);
        this.dispatch();
      });
    }
  }
}
