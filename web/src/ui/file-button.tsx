import { Icon } from "./icon";

interface Props {
  children: string;
  multiple?: boolean;
  /** Called with at least one file. */
  onPick(files: File[]): void;
}

export function FileButton({ children, multiple, onPick }: Props) {
  function pick(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) onPick(files);
  }
  return (
    <label class="button plain file-button">
      <Icon name="upload" />
      {children}
      <input type="file" multiple={multiple} class="visually-hidden" onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}
