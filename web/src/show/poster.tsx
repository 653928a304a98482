/** A finished game as a picture to keep, drawn on a canvas in the daytime palette. */
import { render, type VNode } from "preact";
import type { Face } from "../characters/face";
import { Portrait } from "../characters/portrait";
import type { Story } from "../games/module";
import { initialOf } from "../ui/avatar";
import { LocomotiveShape } from "../ui/locomotive";
import { pictureUrl } from "../workshop/files";
import { wrapText } from "./wrap-text";

export interface Poster extends Story {
  title: string;
  date: string;
  players: { name: string; won: boolean; face?: Face; paint: string }[];
}

const WIDTH = 1080;
const MARGIN = 64;
const TEXT_WIDTH = WIDTH - 2 * MARGIN;
const BAND_HEIGHT = 200;
/** Room for a class and a long journey. The picture is cut to what was drawn. */
const TALLEST = 4000;
const PLAYERS_A_ROW = 6;
const SEAT_WIDTH = TEXT_WIDTH / PLAYERS_A_ROW;
const FACE_RADIUS = 56;

const TITLE_FONT = "800 64px Podkova, Georgia, serif";
const LABEL_FONT = "800 34px Podkova, Georgia, serif";
const TEXT_FONT = "400 32px Nunito, sans-serif";
const NAME_FONT = "800 24px Nunito, sans-serif";

type Pen = CanvasRenderingContext2D;

/** One of the paints, which are the same by day and by night. */
function paint(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

async function imageOf(svg: VNode): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(svg, holder);
  const markup = new XMLSerializer().serializeToString(holder.firstChild!);
  const painted = markup
    .replace(/var\(--smoke, (.*?\))\)/g, "$1")
    .replace(/var\(--([\w-]+)\)/g, (_, name) => paint(name));
  const image = new Image();
  image.src = pictureUrl(painted);
  await image.decode();
  return image;
}

/** Returns where the text ends. */
function writeCentred(pen: Pen, text: string, font: string, top: number, lineHeight: number): number {
  pen.font = font;
  const lines = wrapText(text, (line) => pen.measureText(line).width <= TEXT_WIDTH);
  lines.forEach((line, index) => pen.fillText(line, WIDTH / 2, top + (index + 0.5) * lineHeight, TEXT_WIDTH));
  return top + lines.length * lineHeight;
}

async function drawBand(pen: Pen, { title, date }: Poster): Promise<void> {
  pen.fillStyle = paint("blue-deep");
  pen.fillRect(0, 0, WIDTH, BAND_HEIGHT);
  pen.fillStyle = paint("brass");
  pen.fillRect(0, BAND_HEIGHT - 10, WIDTH, 10);
  pen.textAlign = "left";
  pen.font = TEXT_FONT;
  pen.fillText(`${date} · Railhead`, MARGIN, 140);
  pen.fillStyle = paint("cream");
  pen.font = TITLE_FONT;
  pen.fillText(title, MARGIN, 78, TEXT_WIDTH - 220);
  pen.textAlign = "center";
  const locomotive = await imageOf(
    <svg viewBox="0 -20 120 100" width="192" height="160">
      <LocomotiveShape />
    </svg>,
  );
  pen.drawImage(locomotive, WIDTH - MARGIN - locomotive.width, BAND_HEIGHT - 10 - locomotive.height);
}

function traceDisc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A winner has a brass ring. */
async function drawPlayer(pen: Pen, player: Poster["players"][number], x: number, y: number): Promise<void> {
  const portrait = player.face && (await imageOf(<Portrait face={player.face} />));
  if (player.won) {
    pen.fillStyle = paint("brass");
    traceDisc(pen, x, y, FACE_RADIUS + 10);
    pen.fill();
  }
  pen.save();
  traceDisc(pen, x, y, FACE_RADIUS);
  pen.fillStyle = paint(player.paint);
  pen.fill();
  pen.clip();
  pen.fillStyle = paint("cream");
  pen.font = TITLE_FONT;
  if (portrait) pen.drawImage(portrait, x - FACE_RADIUS, y - FACE_RADIUS, 2 * FACE_RADIUS, 2 * FACE_RADIUS);
  else pen.fillText(initialOf(player.name), x, y);
  pen.restore();
  pen.fillStyle = paint("navy");
  pen.font = NAME_FONT;
  pen.fillText(player.name, x, y + FACE_RADIUS + 32, SEAT_WIDTH - 8);
}

async function drawPlayers(pen: Pen, { players }: Poster, top: number): Promise<number> {
  let bottom = top;
  for (let first = 0; first < players.length; first += PLAYERS_A_ROW) {
    const row = players.slice(first, first + PLAYERS_A_ROW);
    for (const [place, player] of row.entries()) {
      const x = WIDTH / 2 + (place - (row.length - 1) / 2) * SEAT_WIDTH;
      await drawPlayer(pen, player, x, bottom + FACE_RADIUS + 10);
    }
    bottom += 2 * FACE_RADIUS + 70;
  }
  return bottom;
}

function newPen(height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d")!;
  pen.fillStyle = paint("cream");
  pen.fillRect(0, 0, WIDTH, height);
  pen.textBaseline = "middle";
  return pen;
}

export async function drawPoster(poster: Poster): Promise<Blob> {
  const letters = JSON.stringify(poster);
  await Promise.all([TITLE_FONT, TEXT_FONT, NAME_FONT].map((font) => document.fonts.load(font, letters)));

  const pen = newPen(TALLEST);
  await drawBand(pen, poster);
  pen.fillStyle = paint("navy");
  let bottom = writeCentred(pen, poster.headline, TITLE_FONT, BAND_HEIGHT + 40, 76);
  bottom = await drawPlayers(pen, poster, bottom + 24);
  for (const { label, text } of poster.lines) {
    pen.fillStyle = paint("red");
    bottom = writeCentred(pen, label, LABEL_FONT, bottom + 24, 44);
    pen.fillStyle = paint("navy");
    bottom = writeCentred(pen, text, TEXT_FONT, bottom, 44);
  }

  const cut = newPen(Math.min(bottom + MARGIN, TALLEST));
  cut.drawImage(pen.canvas, 0, 0);
  return new Promise((resolve, reject) => {
    cut.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The canvas gave no picture"))));
  });
}
