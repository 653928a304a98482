import { expect, test } from "vitest";
import { offlineVoice } from "../../web/src/device/speech";
import { closeUp, lookAt, toWindow, wholeBoard } from "../../web/src/games/totems/board/camera";
import { boxAround, overlap, placeLabels } from "../../web/src/games/totems/board/label-places";
import { beatsOf, STRIDE_MS } from "../../web/src/games/totems/playback/beats";
import { stageAtRest } from "../../web/src/games/totems/playback/stage";
import { spreadOut } from "../../web/src/games/totems/standings";
import type { TotemsEvent } from "../../web/src/generated/protocol";
import { viewWith } from "./totems-boards";

const ROOM = { left: 0, top: 0, width: 320, height: 180 };
const LABEL = { width: 150, height: 22 };

test("wherever a ring and a pawn beside it are, the label stays in the room and off the pawn", () => {
  for (let x = 20; x <= 300; x += 20) {
    for (let y = 20; y <= 160; y += 20) {
      for (const [dx, dy] of [
        [0, -50],
        [0, 50],
        [50, 0],
        [-50, 0],
      ]) {
        const pawn = boxAround([x + dx, y + dy], 60);
        const place = placeLabels([boxAround([x, y], 40)], [LABEL], [pawn], ROOM)[0]!;
        expect(overlap(place, pawn)).toBe(false);
        expect(
          Math.min(place.left, place.top, 320 - place.left - place.width, 180 - place.top - place.height),
        ).toBeGreaterThan(0);
      }
    }
  }
});

test("a label with no room for its words keeps its number", () => {
  const walls = [50, 270].map((x) => boxAround([x, 90], 110, 180));
  expect(placeLabels([boxAround([160, 90], 40)], [LABEL], walls, ROOM)[0]).toMatchObject({ brief: true, width: 22 });
});

test("a pawn at the top of the board is brought out from under a notice", () => {
  const frame = { window: ROOM, board: { width: 2000, height: 1500 }, step: 60 };
  expect(toWindow([900, 70], lookAt([[900, 70]], frame, 60), ROOM)[1]).toBeGreaterThan(60 + 40);
});

test("a TV's close-up is nearer than the whole board, but loses no point", () => {
  const window = { width: 900, height: 560 };
  const frame = { window, board: { width: 2000, height: 1500 }, step: 100 };
  expect(closeUp([[900, 700]], frame).scale).toBeGreaterThan(wholeBoard(frame).scale * 1.5);
  const camera = closeUp(
    [
      [900, 200],
      [900, 1200],
    ],
    frame,
  );
  expect(toWindow([900, 200], camera, window)[1]).toBeGreaterThan(0);
  expect(toWindow([900, 1200], camera, window)[1]).toBeLessThan(window.height);
});

test("pawns that are level on the strip stand apart, in order, and on it", () => {
  expect(spreadOut([0, 0, 0.5], 0.125)).toEqual([0, 0.125, 0.5]);
  expect(spreadOut([1, 0.99, 0.98], 0.125)).toEqual([1, 0.875, 0.75]);
});

test("a turn of the table winds up, spins and lands, and only then is news", () => {
  const event: TotemsEvent = { type: "table_turned", table: 0, quarters: 2, riders: [{ seat: 1, from: 0, to: 9 }] };
  const beats = beatsOf(stageAtRest(viewWith(), null), [event]);
  expect(beats.map(({ stage, news }) => [stage.pawns[1].space, !!stage.spin, stage.spectacle?.climax, !!news])).toEqual(
    [
      [0, false, false, false],
      [9, true, false, false],
      [9, false, true, true],
    ],
  );
});

test("a walk is one beat, with a stride's pause at either end, and then the arrival", () => {
  const [walk, ...after] = beatsOf(stageAtRest(viewWith(), null), [{ type: "moved", seat: 0, path: [1, 2, 3] }]);
  expect(walk.stage).toMatchObject({ striding: true, beatMs: 5 * STRIDE_MS });
  expect(after.map(({ stage }) => stage.striding)).toEqual([false]);
});

test("only an offline voice of the right language reads aloud", () => {
  const voice = (lang: string, localService: boolean) => ({ lang, localService, default: false });
  const voices = [voice("ru-RU", false), voice("en_GB", true)];
  expect(offlineVoice(voices, "en")).toBe(voices[1]);
  expect(offlineVoice(voices, "ru")).toBeUndefined();
});
