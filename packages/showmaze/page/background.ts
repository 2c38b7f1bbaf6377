import { InputError } from "@mazekit/core";
import type { Jobs, Reply, Request } from "./jobs.js";

/** worker.ts, bundled. The build script sets it. */
declare const WORKER_SOURCE: string;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Runs one job at a time off the page's thread. A job that is replaced or stopped never answers. */
export class Background {
  busy = false;
  private worker: Worker | undefined;

  run<Name extends keyof Jobs>(
    name: Name,
    ...inputs: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    this.stop();
    this.worker ??= new Worker(workerUrl);
    const { worker } = this;
    this.busy = true;
    worker.postMessage({ name, inputs } satisfies Request);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.busy = false;
        if ("fault" in data) reject(new InputError(data.fault));
        else resolve(data.result as Awaited<ReturnType<Jobs[Name]>>);
      };
      worker.onerror = ({ message }) => {
        this.stop();
        reject(new Error(`The background work failed: ${message}`));
      };
    });
  }

  stop(): void {
    if (!this.busy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }
}
