import { Icon } from "./icon";

export function FileButton({ children, onPick }: { children: string; onPick(file: File): void }) {
  function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = "";
    if (file) onPick(file);
  }
  return (
    <label class="button plain file-button">
      <Icon name="upload" />
      {children}
      <input type="file" class="visually-hidden" onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}
