// What the page takes on. docs/playground.md states the same figures.

/** Characters of code, or of a pasted case. */
export const LONGEST_TEXT = 200_000;
/** UTF-8 and UTF-16 both spend at most three bytes on what JavaScript counts as a character. */
export const LARGEST_FILE = 3 * LONGEST_TEXT;
/** Of each draft, and of the case. */
export const MOST_VERSIONS = 100;
