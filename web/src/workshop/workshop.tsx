import "./workshop.css";
import { BenchPage } from "./bench";
import { SharedPage } from "./shared-page";
import { Shelf } from "./shelf";

/** `route` is what follows `#/workshop/`. */
export function Workshop({ route: [subject, id] }: { route: string[] }) {
  if (subject === "draft") return <BenchPage id={id} />;
  return subject ? <SharedPage code={subject} /> : <Shelf />;
}
