import type { BoardDoc, SpaceDoc } from "../model/document";
import { bearing, between, minus } from "../model/points";
import { linksOf, sizeOf, type Link } from "../model/roads";
import { CORNER_STEPS } from "../model/things";
import { distance, type Point } from "../../board/geometry";
import { tableArt } from "../../table-names";
import { Shape } from "../art";
import { Lands } from "./lands";

function Numeral({ at: [x, y], size, children }: { at: Point; size: number; children: number }) {
  return (
    <text x={x} y={y + 0.3 * size} font-size={size}>
      {children}
    </text>
  );
}

function Roads({ links, class: name, colour }: { links: Link[]; class?: string; colour?: string }) {
  return <path class={name} stroke={colour} d={links.map(([from, to]) => `M${from.at}L${to.at}`).join("")} />;
}

function Arrow({ link: [from, to], step }: { link: Link; step: number }) {
  const gap = (sizeOf(from, step) - sizeOf(to, step)) / 4 / (distance(from.at, to.at) || 1);
  const place = `translate(${between(from.at, to.at, 0.5 + gap)}) rotate(${bearing(minus(to.at, from.at))})`;
  return <path class="arrow" transform={`${place} scale(${step / 100})`} d="M13 0-9 15v-30z" />;
}

function Space({ space, board, step }: { space: SpaceDoc; board: BoardDoc; step: number }) {
  const { kind = "plain", at, piece } = space;
  const size = sizeOf(space, step);
  if (kind === "plain") return <circle class="plain" cx={at[0]} cy={at[1]} r={size / 2} stroke-width={0.04 * step} />;
  return (
    <>
      <Shape name={board.theme.art[kind]} at={at} size={size} />
      {piece && (
        <Numeral at={at} size={0.72 * step}>
          {piece}
        </Numeral>
      )}
    </>
  );
}

/** The board as the server will draw it, sketched here so that it keeps up with a finger. */
export function Sketch({ board, step }: { board: BoardDoc; step: number }) {
  const { theme, turntables } = board;
  const links = linksOf(board);
  const onDiscs = new Set(turntables.flatMap(({ lanes }) => lanes.flat()));
  const pen = { fill: "none", "stroke-width": 0.86 * step, "stroke-linecap": "round" } as const;
  return (
    <g class="tt-sketch" style={{ color: theme.ink }}>
      <svg width={board.width} height={board.height}>
        <rect width={board.width} height={board.height} fill={theme.ground} />
        <Lands lands={board.lands} />
        {board.scenery.map(({ art, at, size }, index) => (
          <Shape key={index} name={art} at={at} size={size} />
        ))}
      </svg>
      {board.corners.map((at, seat) => (
        <Shape key={seat} name={theme.art.corner} at={at} size={CORNER_STEPS * step} />
      ))}
      <g {...pen}>
        <Roads links={links} colour={theme.road} />
        <Roads links={links.filter((link) => link.some(({ shortcut }) => shortcut))} class="shortcut" />
      </g>
      {turntables.map(({ at, radius }, index) => (
        <Shape key={index} name={theme.art.turntable} at={at} size={2 * radius} />
      ))}
      <g {...pen}>
        <Roads links={links.filter((link) => link.every(({ id }) => onDiscs.has(id)))} class="lane" />
      </g>
      {turntables.map(({ at }, index) => (
        <Shape key={index} name={tableArt(index)} at={at} size={step} />
      ))}
      {board.spaces.map((space, index) => (
        <Space key={index} space={space} board={board} step={step} />
      ))}
      {links.map((link, index) => (
        <Arrow key={index} link={link} step={step} />
      ))}
    </g>
  );
}
