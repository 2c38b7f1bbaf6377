// `import text from "./file?raw"` gives a file's text, in the bundle and under vitest alike.
declare module "*?raw" {
  const text: string;
  export default text;
}

// @types/seedrandom covers only the package's main entry, which loads seven generators.
declare module "seedrandom/lib/alea.js" {
  /** Makes a generator of fractions from 0 up to 1, each holding 32 random bits. */
  export default function alea(seed: string): () => number;
}
