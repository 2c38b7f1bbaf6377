import type { Highs } from "highs";

/** Node's entry hands this in, so that the rest of the solver also runs in a browser. */
export type LoadHighs = () => Promise<Highs>;
