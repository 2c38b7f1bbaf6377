import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { attempt } from "./attempt.js";

/** Every process that one run started. */
export interface Family {
  /** Resident memory, summed. It is 0 where the system does not tell: everywhere but Linux. */
  residentBytes(): number;
  kill(): void;
}

export function listProcesses(): number[] {
  if (process.platform !== "linux") return [];
  return (attempt(() => readdirSync("/proc")) ?? []).map(Number).filter(Number.isInteger);
}

/**
 * The leader heads its own process group, which holds all its descendants but those that left by
 * `setsid` or `setpgid`. On Linux those are found too: they are not among the `elders`, and they
 * have a parent in the family, or work in or write to its `scratch` folder.
 */
export function familyOf(leader: number, scratch: string, elders: number[]): Family {
  const strangers = new Set(elders);
  const members = new Set([leader]);

  const belongs = (pid: number): boolean => {
    const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "latin1")) ?? "";
    const [, parent, , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (Number(session) === leader || members.has(Number(parent))) return true;
    return ["cwd", "fd/1"].some((link) =>
      attempt(() => readlinkSync(`/proc/${pid}/${link}`).startsWith(`${scratch}/`)),
    );
  };
  /** Brings `members` up to date, and returns the new ones. */
  const survey = (): number[] => {
    const alive = new Set(listProcesses());
    for (const pid of members) if (!alive.has(pid)) members.delete(pid);
    const newcomers: number[] = [];
    for (const pid of alive) {
      if (strangers.has(pid) || members.has(pid)) continue;
      if (belongs(pid)) {
        members.add(pid);
        newcomers.push(pid);
      } else strangers.add(pid);
    }
    return newcomers;
  };
  const kill = (pid: number): void => void attempt(() => process.kill(pid, "SIGKILL"));

  return {
    residentBytes() {
      survey();
      return [...members].reduce((sum, pid) => sum + residentBytesOf(pid), 0);
    },
    kill() {
      if (process.platform === "win32") {
        spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { windowsHide: true });
        return;
      }
      kill(-leader);
      survey();
      // One that is being killed may have just forked, so look until nobody is new.
      for (let left = [...members]; left.length > 0; left = survey()) left.forEach(kill);
    },
  };
}

function residentBytesOf(pid: number): number {
  const status = attempt(() => readFileSync(`/proc/${pid}/status`, "latin1")) ?? "";
  return 1024 * Number(/^VmRSS:\s*(\d+) kB/m.exec(status)?.[1] ?? 0);
}
