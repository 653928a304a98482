import type { Point } from "../../board/geometry";
import type { LandDoc } from "../model/document";
import { between } from "../model/points";

/** A closed path that cuts each of the outline's corners. */
function rounded(outline: Point[]): string {
  const afterCorner = (index: number) => between(outline[index], outline[(index + 1) % outline.length], 0.5);
  const curves = outline.map((corner, index) => `Q${corner} ${afterCorner(index)}`);
  return `M${afterCorner(outline.length - 1)}${curves.join("")}Z`;
}

export function Lands({ lands = [] }: { lands?: LandDoc[] }) {
  return (
    <>
      {lands.map(({ colour, outline }, index) => (
        <path key={index} fill={colour} d={rounded(outline)} />
      ))}
    </>
  );
}
