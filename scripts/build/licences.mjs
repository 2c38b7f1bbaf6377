import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The notices of every library that has a file among `inputs`. */
export function licenceNotices(inputs) {
  const folders = inputs.map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]);
  return [...new Set(folders.filter(Boolean))].sort().map(notice).join("\n\n");
}

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return `== ${name} ${version} (${license}) ==\n\n${licenceText(folder)}`;
}

function licenceText(folder) {
  const files = readdirSync(folder);
  const read = (pattern) => {
    const file = files.find((name) => pattern.test(name));
    return file && readFileSync(join(folder, file), "utf8");
  };
  // seedrandom keeps its licence at the end of its README.
  const text = read(/^licen[cs]e/i) ?? /^licen[cs]e\b[\s\S]*/im.exec(read(/^readme/i) ?? "")?.[0];
  if (!text) throw new Error(`No licence text in ${folder}`);
  return text.trim();
}
