import { extname } from "node:path";
import { type BuildPlan, planC, planJava, planScript, type SourceFile } from "./plans.js";

/** A compiler or interpreter. */
export interface Tool {
  /** The first of these on PATH that works is used. */
  names: string[];
  /** Arguments that make it exit with 0 at once. */
  probe: string[];
  /** Whether the probe prints the tool's real path, which spares each run a slow pyenv shim. */
  printsPath?: boolean;
}

/**
 * Commands may name a tool, {program} (the build folder), {main} (the file or class to start),
 * {heap} (MiB) and {units} (the files to compile).
 */
export interface Language {
  name: string;
  title: string;
  extensions: string[];
  /** Other files that its sources include. */
  headers?: string[];
  tools: Record<string, Tool>;
  /** The Debian and Ubuntu package with those tools. */
  aptPackage: string;
  plan(entry: SourceFile, others: SourceFile[]): BuildPlan;
  /** For an interpreted language, a check of the syntax. */
  compile: string[];
  run: string[];
  /** How to flush stdout, where it is buffered. */
  flush?: string;
}

export const LANGUAGES: readonly Language[] = [
  {
    name: "python",
    title: "Python",
    extensions: [".py"],
    tools: {
      python: {
        names: ["python3", "python"],
        probe: ["-c", "import sys; assert sys.version_info[0] > 2; print(sys.executable)"],
        printsPath: true,
      },
    },
    aptPackage: "python3",
    plan: planScript,
    compile: ["{python}", "-I", "-m", "py_compile", "{units}"],
    run: ["{python}", "{program}/{main}"],
    flush: "print(move, flush=True)",
  },
  {
    name: "cpp",
    title: "C++",
    extensions: [".cpp", ".cc", ".cxx", ".c++"],
    headers: [".h", ".hpp", ".hh"],
    tools: { cxx: { names: ["g++", "clang++"], probe: ["--version"] } },
    aptPackage: "g++",
    plan: planC,
    compile: ["{cxx}", "-O2", "-std=gnu++2a", "-pthread", "-o", "a.exe", "-x", "c++", "{units}"],
    run: ["{program}/a.exe"],
    flush: "std::cout << std::flush or fflush(stdout)",
  },
  {
    name: "c",
    title: "C",
    extensions: [".c"],
    headers: [".h"],
    tools: { cc: { names: ["gcc", "clang"], probe: ["--version"] } },
    aptPackage: "gcc",
    plan: planC,
    compile: ["{cc}", "-O2", "-pthread", "-o", "a.exe", "-x", "c", "{units}", "-lm"],
    run: ["{program}/a.exe"],
    flush: "fflush(stdout)",
  },
  {
    name: "java",
    title: "Java",
    extensions: [".java"],
    tools: {
      javac: { names: ["javac"], probe: ["-version"] },
      java: { names: ["java"], probe: ["-version"] },
    },
    aptPackage: "default-jdk-headless",
    plan: planJava,
    compile: ["{javac}", "-encoding", "UTF-8", "-proc:none", "-d", ".", "{units}"],
    // The JVM's performance-data file would be left in /tmp by every kill.
    run: [
      "{java}",
      "-Xmx{heap}m",
      "-XX:+UseSerialGC",
      "-XX:-UsePerfData",
      "-cp",
      "{program}",
      "{main}",
    ],
    flush: "flush() on your PrintWriter or BufferedWriter",
  },
  {
    name: "javascript",
    title: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    tools: { node: { names: [process.execPath], probe: ["--version"] } },
    aptPackage: "nodejs",
    plan: planScript,
    compile: ["{node}", "--check", "{units}"],
    run: ["{node}", "--max-old-space-size={heap}", "{program}/{main}"],
  },
];

export const SOURCE_EXTENSIONS: string[] = LANGUAGES.flatMap(({ extensions }) => extensions);

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
}
