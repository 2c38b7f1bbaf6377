// Turns the built workspace into the one publishable dist/: commands, libraries and their types.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, posix } from "node:path";
import { build } from "esbuild";
import { copyHighs, vendoredHighs } from "./highs.mjs";
import { licenceNotices } from "./licences.mjs";
import { rawImports } from "./raw-imports.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  metafile: true,
  logLevel: "warning",
  plugins: [rawImports, vendoredHighs],
};

/** Entry points by name, for the folders of `parent` that have the source file `src/<entry>.ts`. */
function entryPoints(parent, entry) {
  const names = readdirSync(parent).filter((name) =>
    existsSync(`${parent}/${name}/src/${entry}.ts`),
  );
  return Object.fromEntries(names.map((name) => [name, `${parent}/${name}/dist/${entry}.js`]));
}

/** Copies a declaration file and those it imports, pointing workspace imports at the copies. */
function copyDeclarations(name, file) {
  const target = `dist/types/${name}/${file}.d.ts`;
  if (existsSync(target)) return;
  const imports = [];
  const text = readFileSync(`packages/${name}/dist/${file}.d.ts`, "utf8")
    .replace(/"(\.[^"]*)\.js"/g, (specifier, relative) => {
      imports.push([name, posix.join(posix.dirname(file), relative)]);
      return specifier;
    })
    .replace(/"@mazekit\/([^"/]+)"/g, (_, other) => {
      imports.push([other, "index"]);
      return `"${posix.relative(posix.dirname(target), `dist/types/${other}`)}/index.js"`;
    });
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, text);
  for (const imported of imports) copyDeclarations(...imported);
}

/** What went into the bundles that packages build for themselves and embed as text. */
function embeddedInputs() {
  const lists = readdirSync("packages").map((name) => `packages/${name}/dist/embedded-inputs.json`);
  return lists.filter(existsSync).flatMap((list) => JSON.parse(readFileSync(list, "utf8")));
}

rmSync("dist", { recursive: true, force: true });
const libraries = entryPoints("packages", "public");
const builds = await Promise.all([
  // A command is one minified CommonJS file, which is what Node starts fastest.
  build({
    ...common,
    entryPoints: entryPoints("apps", "main"),
    outdir: "dist/bin",
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    minifySyntax: true,
    minifyWhitespace: true,
    banner: { js: "#!/usr/bin/env node" },
    define: { MAZEKIT_VERSION: JSON.stringify(version) },
  }),
  build({ ...common, entryPoints: libraries, outdir: "dist/lib", format: "esm", splitting: true }),
]);
for (const file of readdirSync("dist/bin")) chmodSync(`dist/bin/${file}`, 0o755);
for (const name of Object.keys(libraries)) copyDeclarations(name, "public");
const inputs = [...builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...copyHighs()];
inputs.push(...embeddedInputs());
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", `${licenceNotices(inputs)}\n`);
