/** CSS animations are switched off by the base styles; an animation driven from a script must ask. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
