import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../tests/support/commands.js";
import { testWith } from "../../../tests/support/programs.js";
import { Excerpt } from "../src/excerpt.js";
import { withProgram } from "../src/index.js";

const limits = { timeLimit: 20, memoryLimit: 1024 };

function folderOf(files) {
  const folder = join(scratchFolder(), `Zoë: "a" $(b)`);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const outputOf = (solver) =>
  withProgram(solver, limits, async (program) => {
    if (program.compileError) return program.compileError;
    const { stdout, stderr } = await program.run("in\n", 1000);
    return `${stdout}${stderr}`.trim();
  });

testWith("javac", "java")(
  "Java: a package, a renamed file, a helper and a broken stray",
  async () => {
    const folder = folderOf({
      "main-1.java": `\ufeffpackage hw; // public class Decoy {
      class First { String s = "}"; }
      public class Main { public static void main(String[] a) { System.out.println(Helper.word()); } }`,
      "lib/Helper.java": `package hw; class Helper { static String word() { return "helped"; } }`,
      "MainTest.java": "import org.junit.Test; class MainTest {",
    });
    expect(await outputOf({ source: join(folder, "main-1.java") })).toBe("helped");
    expect(readdirSync(folder).sort()).toEqual(["MainTest.java", "lib", "main-1.java"]);
  },
);

testWith("g++")("C++: a header brings in its source, and another program stays out", async () => {
  const folder = folderOf({
    "-a.cpp": '#include <cstdio>\n#include "two.h"\nint main() { printf("%d", two()); }',
    "two.h": "int two();",
    "two.cpp": "int two() { return 2; }",
    "other.cpp": "int main() {}",
  });
  expect(await outputOf({ source: join(folder, "-a.cpp") })).toBe("2");
});

testWith("gcc")("C links the maths library", async () => {
  const folder = folderOf({
    "a.c": '#include <math.h>\n#include <stdio.h>\nint main() { printf("%.0f", sqrt(getchar())); }',
  });
  expect(await outputOf({ source: join(folder, "a.c") })).toBe("10");
});

testWith("python3")("Python: UTF-16 source, an import, and a syntax error", async () => {
  const folder = folderOf({
    "a.py": Buffer.from("\ufeffimport helper\r\nprint(helper.word, input())\r\n", "utf16le"),
    "helper.py": "word = 'é'",
    "bad.py": "def f(:\n",
  });
  expect(await outputOf({ source: join(folder, "a.py") })).toBe("é in");
  expect(await outputOf({ source: join(folder, "bad.py") })).toMatch(/"bad.py", line 1.*Syntax/s);
});

test("JavaScript runs as a module or as CommonJS", async () => {
  const folder = folderOf({
    "module.js": 'import fs from "node:fs"; console.log(typeof fs.readSync);',
    "common.js": 'console.log(typeof require("fs").readSync);',
  });
  expect(await outputOf({ source: join(folder, "module.js") })).toBe("function");
  expect(await outputOf({ source: join(folder, "common.js") })).toBe("function");
});

testWith("sh")("a command finds relative paths, and its new files stay out of them", async () => {
  const folder = folderOf({ "in/run.sh": 'cat word "$1"; : > new', "in/word": "a", up: "b" });
  const before = process.cwd();
  onTestFinished(() => process.chdir(before));
  process.chdir(join(folder, "in"));
  expect(await outputOf({ command: ["sh", "run.sh", "../up"] })).toBe("ab");
  expect(readdirSync(".").sort()).toEqual(["run.sh", "word"]);

  for (let index = 0; index < 600; index++) writeFileSync(`crowd-${index}`, "");
  expect(await outputOf({ command: ["cat", "word", "../up"] })).toBe("ab");
});

test("an excerpt keeps both ends however the stream is divided", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z]{0,12}$/)), (chunks) => {
      const excerpt = new Excerpt(5);
      for (const chunk of chunks) excerpt.add(Buffer.from(chunk));
      const all = chunks.join("");
      const cut = `${all.slice(0, 5)}\n[... ${all.length - 10} bytes cut ...]\n${all.slice(-5)}`;
      expect(excerpt.toString()).toBe(all.length > 10 ? cut : all);
    }),
  );
});
