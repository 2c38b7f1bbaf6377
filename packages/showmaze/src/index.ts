export type { ThemeName } from "./drawing/theme.js";
export { looksLikeMoves } from "./files.js";
export { renderPage } from "./html.js";
export { type Action, actionFor } from "./keys.js";
export { renderPng, renderSvg } from "./pictures.js";
export { Scene } from "./scene.js";
export { BEST_SECONDS, Session } from "./session.js";
export { lastFrame, summaryLines } from "./terminal/frame.js";
export { TerminalScreen } from "./terminal/screen.js";
