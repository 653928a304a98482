import { remembered } from "./storage";

export const THEMES = ["auto", "light", "dark"] as const;
export const theme = remembered<(typeof THEMES)[number]>("theme", "auto");

export function followTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const automatic = system.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme.value === "auto" ? automatic : theme.value;
  };
  system.addEventListener("change", apply);
  theme.subscribe(apply);
  apply();
}
