/**
 * For what another site's frame, a private window or a full store may refuse by throwing.
 * @template T
 * @param {() => T} work
 */
export function ifAllowed(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
