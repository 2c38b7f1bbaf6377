import { posix } from "node:path";

export interface SourceFile {
  /** From the main file's folder, with forward slashes. */
  path: string;
  text: string;
}

/** Which of the files around a main file make up its program, and how it starts. */
export interface BuildPlan {
  /** Written to the build folder. */
  files: SourceFile[];
  /** Handed to the compiler. */
  units: SourceFile[];
  main: string;
}

/** `entry`, and all that it needs directly or through others. */
function closure(entry: SourceFile, needs: (file: SourceFile) => SourceFile[]): SourceFile[] {
  const found = new Set([entry]);
  for (const file of found) for (const needed of needs(file)) found.add(needed);
  return [...found];
}

/** An interpreter finds its own imports, but knows a script by its lower-case extension. */
export function planScript(entry: SourceFile, others: SourceFile[]): BuildPlan {
  const script = { ...entry, path: entry.path.replace(/\.\w+$/, (end) => end.toLowerCase()) };
  return { files: [...others, script], units: [script], main: script.path };
}

/** Including "grid.h" brings in grid.cpp. Other programs in the folder are left out. */
export function planC(entry: SourceFile, others: SourceFile[]): BuildPlan {
  const isHeader = (path: string): boolean => /\.h\w*$/i.test(path);
  const stem = (path: string): string => posix.parse(path).name;
  const included = new Set<string>();
  const used = closure(entry, ({ text }) =>
    [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].flatMap(([, name]) => {
      included.add(posix.basename(name));
      const named = others.find(({ path }) => posix.basename(path) === posix.basename(name));
      const body = others.find(({ path }) => !isHeader(path) && stem(path) === stem(name));
      const isLibrary = body && stem(name) !== stem(entry.path) && !/\bmain\s*\(/.test(body.text);
      return [named, isLibrary ? body : undefined].filter((file) => file !== undefined);
    }),
  );
  const units = used.filter((file) => file === entry || !included.has(posix.basename(file.path)));
  return { files: [...others, entry], units, main: entry.path };
}

/**
 * Compiles the files whose classes the main file uses, so a stray test or old copy does no harm.
 * Each is named after its public class, as javac insists, whatever an upload renamed it to.
 */
export function planJava(entry: SourceFile, others: SourceFile[]): BuildPlan {
  const outlines = new Map([entry, ...others].map((file) => [file, outlineJava(file.text)]));
  const outline = (file: SourceFile): JavaOutline => outlines.get(file) as JavaOutline;
  const homes = new Map<string, SourceFile>();
  const claim = (type: string, file: SourceFile): unknown =>
    homes.has(type) || homes.set(type, file);
  for (const type of outline(entry).types) claim(type, entry);
  for (const file of others) {
    const { name } = posix.parse(file.path);
    if (outline(file).types.includes(name)) claim(name, file);
  }
  for (const file of others) for (const type of outline(file).types) claim(type, file);

  const units = closure(entry, (file) =>
    outline(file).words.flatMap((word) => homes.get(word) ?? []),
  ).map((file) => {
    const { dir, name } = posix.parse(file.path);
    return { path: posix.join(dir, `${outline(file).publicType ?? name}.java`), text: file.text };
  });
  const { packageName, mainType = posix.parse(entry.path).name } = outline(entry);
  return { files: units, units, main: packageName ? `${packageName}.${mainType}` : mainType };
}

interface JavaOutline {
  words: string[];
  /** Top-level classes and the like. */
  types: string[];
  publicType?: string;
  mainType?: string;
  packageName?: string;
}

const JAVA_COMMENTS_AND_STRINGS =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

function outlineJava(text: string): JavaOutline {
  const code = text.replace(JAVA_COMMENTS_AND_STRINGS, " ");
  const words = code.match(/[\p{L}\p{N}_$]+|[{}]/gu) ?? [];
  const packageName = /\bpackage\s+([^\s;]+)\s*;/.exec(code)?.[1];
  const outline: JavaOutline = { words, types: [], packageName };
  let depth = 0;
  let isPublic = false;
  words.forEach((word, index) => {
    const previous = words[index - 1];
    if (word === "{") depth++;
    else if (word === "}") depth--;
    else if (depth === 1 && word === "main" && previous === "void") {
      if (!outline.mainType || outline.types.at(-1) === outline.publicType) {
        outline.mainType = outline.types.at(-1);
      }
    } else if (depth === 0 && word === "public") isPublic = true;
    else if (depth === 0 && ["class", "interface", "enum", "record"].includes(previous)) {
      outline.types.push(word);
      if (isPublic) outline.publicType ??= word;
    }
  });
  return outline;
}
