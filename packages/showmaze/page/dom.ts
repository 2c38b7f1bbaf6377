import { InputError, printable } from "@mazekit/core";

export function byId<Element = HTMLElement>(id: string): Element {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element as Element;
}

/** Leaves the same text alone, or a screen reader would announce it again. */
export function setText(id: string, text: string): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

export function setPressed(id: string, pressed: boolean): void {
  byId(id).setAttribute("aria-pressed", String(pressed));
}

/** Shows a message above the page, or none. */
export function notify(message?: string): void {
  setText("notice-text", printable(message ?? ""));
  byId("notice").hidden = !message;
}

/** Does something that the visitor asked for, and shows any fault as a message. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) console.error(error);
    notify(error instanceof Error ? error.message : String(error));
  }
}

export function onClick(id: string, work: () => unknown): void {
  byId(id).addEventListener("click", () => attempt(work));
}

export function onSubmit(id: string, work: () => unknown): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    notify();
    attempt(work);
  });
}

/** Passes on the keys that no control is using, by Node's names, while a panel is showing. */
export function onKey(panel: string, handle: (key: string) => boolean): void {
  document.addEventListener("keydown", (event) => {
    if (byId(panel).hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as HTMLElement;
    if (target.matches("select, input:not([type=range])")) return;
    if (event.key === " " && target.matches("button, summary")) return;
    const key = event.key === " " ? "space" : event.key.toLowerCase().replace(/^arrow/, "");
    if (handle(key)) event.preventDefault();
  });
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
