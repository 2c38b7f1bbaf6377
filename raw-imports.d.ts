// `import text from "./file?raw"` gives a file's text, in the bundle and under vitest alike.
declare module "*?raw" {
  const text: string;
  export default text;
}
