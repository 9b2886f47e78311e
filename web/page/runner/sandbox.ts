// One worker that runs a solution, seen from outside.

import { LONGEST_SILENCE } from "../download.ts";
import { confinedWorker } from "../engine/confined.ts";
import { after, awakeMilliseconds } from "./clock.ts";
import type { Message, Job } from "./messages.ts";

/** For parsing a program and importing its libraries. */
const PREPARATION = 60_000;

export class Sandbox {
  readonly started: Promise<void>;
  state: "starting" | "idle" | "busy" | "ended" = "starting";
  private readonly worker: Worker;
  private readonly grace: number;
  private receive: (message: Message) => void = () => {};

  constructor(script: string, grace: number, onDownload: (bytes: number) => void) {
    this.grace = grace;
    this.worker = confinedWorker(script);
    this.worker.onmessage = ({ data }: MessageEvent<Message>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.receive({ type: "broken", detail: event.message || `${script} did not load` });
    };
    this.started = new Promise((resolve, reject) => {
      const watch = () => after(LONGEST_SILENCE, () => this.receive({ type: "broken", detail: "the download stands still" }));
      let cancel = watch();
      this.receive = (message) => {
        cancel();
        if (message.type === "started") {
          this.state = "idle";
          resolve();
        } else if (message.type === "broken") {
          this.end();
          reject(new Error(message.detail));
        } else {
          cancel = watch();
          if (message.type === "downloading") onDownload(message.bytes);
        }
      };
    });
  }

  /** Resolves with all the messages of the job, however it ends. */
  perform(job: Job): Promise<Message[]> {
    this.state = "busy";
    this.worker.postMessage(job);
    return new Promise((resolve) => {
      const messages: Message[] = [];
      let cancel = after(PREPARATION, () => this.receive({ type: "broken", detail: "the worker does not answer" }));
      this.receive = (message) => {
        messages.push(message);
        if (message.type === "reply" && message.kind === "ready") {
          cancel();
          cancel = this.limitTime(job.milliseconds);
        }
        if (message.type !== "done" && message.type !== "broken") return;
        cancel();
        this.receive = () => {};
        this.state = "idle";
        if (message.type === "broken" || message.spent) this.end();
        resolve(messages);
      };
    });
  }

  /** Ends the worker, with whatever it is doing. */
  end(): void {
    this.worker.terminate();
    if (this.state === "busy") this.receive({ type: "done", milliseconds: 0, spent: true });
    this.state = "ended";
  }

  private limitTime(limit: number): () => void {
    const start = awakeMilliseconds();
    return after(limit + this.grace, () => {
      this.receive({ type: "late" });
      this.receive({ type: "done", milliseconds: awakeMilliseconds() - start, spent: true });
    });
  }
}
