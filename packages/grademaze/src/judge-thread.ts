// Scoring on the thread that keeps time would delay a kill, and let another solver's late moves count.
import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import { type Judge, judge } from "./judge.js";

/** Judges that work on other threads, started as they are needed. */
export class JudgeThreads {
  private readonly script: string;
  private readonly idle: Worker[] = [];

  /** `script` must call `serveJudge` when it is not on the main thread. */
  constructor(script: string) {
    this.script = script;
  }

  readonly judge: Judge = async (...question) => {
    const worker = this.idle.pop() ?? new Worker(this.script);
    worker.postMessage(question);
    const [judgement] = await once(worker, "message");
    this.idle.push(worker);
    return judgement;
  };

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((worker) => worker.terminate()));
  }
}

export function serveJudge(): void {
  parentPort?.on("message", async (question: Parameters<Judge>) => {
    parentPort?.postMessage(await judge(...question));
  });
}
