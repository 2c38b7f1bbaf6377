// This file imports nothing, which lets the bundler write its numbers into the hot loops.

// A tile is its own character code, so reading and writing a maze are plain copies.
export const FLOOR = 32;
export const COIN = 79;
export const WALL = 88;

export const NEWLINE = 10;
