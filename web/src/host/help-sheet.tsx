import type { HostStatus } from "../generated/protocol";
import { texts } from "../i18n/texts";
import { Sheet } from "../ui/sheet";
import { AddressPicker } from "./address-picker";
import { Checklist } from "./checklist";

interface Props {
  status: HostStatus;
  onPicked(status: HostStatus): void;
  onClose(): void;
}

export function HelpSheet({ status, onPicked, onClose }: Props) {
  return (
    <Sheet title={texts("shell").host.whatToCheck} onClose={onClose}>
      <Checklist status={status} />
      <AddressPicker status={status} onPicked={onPicked} />
    </Sheet>
  );
}
