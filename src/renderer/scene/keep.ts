/**
 * Makes a geometry or material on first use and keeps it, one for each distinct list of arguments.
 * Scenes come and go all evening; this way they cost nothing the second time, and nothing piles up.
 */
export function keep<Args extends (string | number | boolean | undefined)[], Kept>(
  make: (...args: Args) => Kept,
): (...args: Args) => Kept {
  const kept = new Map<string, Kept>();
  return (...args) => kept.getOrInsertComputed(args.join('/'), () => make(...args));
}
