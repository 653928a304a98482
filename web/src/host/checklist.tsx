import "./host.css";
import type { HostStatus } from "../generated/protocol";
import { texts } from "../i18n/texts";
import { isLoopback } from "./status";

function checksFor({ url, configured }: HostStatus) {
  if (configured) return ["publicUrl"] as const;
  if (isLoopback(url)) return ["loopback"] as const;
  return ["sameWifi", "guestNetwork", "firewall", "vpn", "otherAddress", "virtualMachine"] as const;
}

/** What to look at when no phone gets in, the likeliest cause first. */
export function Checklist({ status }: { status: HostStatus }) {
  const t = texts("host").checks;
  return (
    <ul class="ledger checklist">
      {checksFor(status).map((check) => (
        <li key={check}>
          <b>{t[check].title}</b>
          <span class="note">{t[check].about}</span>
        </li>
      ))}
    </ul>
  );
}
