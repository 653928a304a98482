const SHORT_SCREEN_PX = 430;

/**
 * Safari lays its keyboard over the page instead of shrinking it. `--keyboard` is the height that it covers, and
 * `.cramped` marks a page that is being typed into with little room left.
 */
export function followKeyboard(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const root = document.documentElement;

  const measure = () => {
    const covered = viewport.scale > 1 ? 0 : window.innerHeight - viewport.height - viewport.offsetTop;
    root.style.setProperty("--keyboard", `${Math.max(0, Math.round(covered))}px`);
  };
  viewport.addEventListener("scroll", measure);
  viewport.addEventListener("resize", () => {
    measure();
    const typing = document.activeElement?.matches(".dock input") ?? false;
    root.classList.toggle("cramped", typing && viewport.height < SHORT_SCREEN_PX);
    if (typing) window.scrollTo(0, root.scrollHeight);
  });
}
