// One worker that runs a solution, seen from outside.

import { confinedWorker } from "../engine/confined.ts";
import { after, awakeMilliseconds } from "./clock.ts";
import type { News, Order } from "./messages.ts";

/** For parsing a program and importing its libraries. */
const PREPARATION = 60_000;

export class Sandbox {
  readonly awake: Promise<void>;
  state: "waking" | "idle" | "busy" | "ended" = "waking";
  private readonly worker: Worker;
  private readonly grace: number;
  private hear: (news: News) => void = () => {};

  constructor(script: string, grace: number) {
    this.grace = grace;
    this.worker = confinedWorker(script);
    this.worker.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.hear({ type: "broken", detail: event.message || `${script} did not load` });
    };
    this.awake = new Promise((resolve, reject) => {
      this.hear = (news) => {
        if (news.type === "awake") {
          this.state = "idle";
          resolve();
        } else if (news.type === "broken") {
          this.end();
          reject(new Error(news.detail));
        }
      };
    });
  }

  /** Resolves with all the news of the order, however it ends. */
  carryOut(order: Order): Promise<News[]> {
    this.state = "busy";
    this.worker.postMessage(order);
    return new Promise((resolve) => {
      const heard: News[] = [];
      let cancel = after(PREPARATION, () => this.hear({ type: "broken", detail: "the worker does not answer" }));
      this.hear = (news) => {
        heard.push(news);
        if (news.type === "reply" && news.kind === "ready") {
          cancel();
          cancel = this.limitTime(order.milliseconds);
        }
        if (news.type !== "done" && news.type !== "broken") return;
        cancel();
        this.hear = () => {};
        this.state = "idle";
        if (news.type === "broken" || news.spent) this.end();
        resolve(heard);
      };
    });
  }

  /** Ends the worker, with whatever it is doing. */
  end(): void {
    this.worker.terminate();
    if (this.state === "busy") this.hear({ type: "done", milliseconds: 0, spent: true });
    this.state = "ended";
  }

  private limitTime(limit: number): () => void {
    const start = awakeMilliseconds();
    return after(limit + this.grace, () => {
      this.hear({ type: "late" });
      this.hear({ type: "done", milliseconds: awakeMilliseconds() - start, spent: true });
    });
  }
}
