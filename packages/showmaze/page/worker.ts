import { JOBS, type Reply, type Request } from "./jobs.js";

addEventListener("message", async ({ data: { name, inputs } }: MessageEvent<Request>) => {
  const job = JOBS[name] as (...inputs: unknown[]) => unknown;
  let reply: Reply;
  try {
    reply = { result: await job(...inputs) };
  } catch (error) {
    reply = { fault: error instanceof Error ? error.message : String(error) };
  }
  postMessage(reply);
});
