import { expect } from "@playwright/test";
import { texts } from "../../../tools/texts/node";
import { tapIfShown, whoHas, type Phone } from "./phone";
import type { Position } from "./rehearsal";
import type { Server } from "./server";

export const wordsOf = (phone: Phone) => texts("totems", phone.language);

export const board = (phone: Phone) => phone.page.locator(".tt-window");
export const pawn = (phone: Phone, seat: number) => phone.page.locator(".tt-pawn").nth(seat);
export const cards = (phone: Phone) => phone.page.locator(".tt-reward");
export const notice = (phone: Phone) => phone.page.locator(".tt-notice");
export const lines = (phone: Phone) => phone.page.locator(".commentary li:not(.waiting)");
export const chart = (phone: Phone) => phone.page.getByRole("figure", { name: wordsOf(phone).summary.race });
export const routes = (phone: Phone) =>
  phone.page.getByRole("group", { name: wordsOf(phone).whereTo }).getByRole("button");

export const eventsHeardBy = (phone: Phone) => phone.received.flatMap((message) => JSON.parse(message).events ?? []);

/** Makes the freeze clock outlast any test. Call it before the server has a table. */
export const slowClocks = (server: Server) => server.restart(["--clock-pace", "100"]);

// Positions for a rehearsal to find. Seat 0 is to move in each.
export const toRoll = ({ seats }: Position) => seats[0].can.join() === "roll";
export const toDiscard = ({ seats }: Position) => seats[0].discards.length > 1;
export const toRollForHome = (position: Position) => toRoll(position) && position.view.pawns[0].captive;
export const atAFork = ({ seats, view }: Position) => seats[0].can.includes("move") && view.moves.length > 1;
export const withChanceCard = (position: Position) =>
  atAFork(position) && position.view.chance_card && !position.view.pawns[0].captive;
/** A browser that is given the seat then wins by itself. */
export const aboutToWin = ({ seats, view }: Position) =>
  seats[0].can.includes("move") && view.moves.every(({ ends_on }) => ends_on === "start");

/** Seat 0 is to roll, and stands at a fork, so every roll offers a choice. */
export const toRollAtAFork = ({ setup, view, seats }: Position) =>
  seats[0].can.includes("roll") && setup.spaces[view.pawns[0].space].next.length > 1;

/** Seat 0 can turn just one table, on which seat 1 stands alone, holding cards: a freeze among them, or none. */
export function toTurnRival({ freeze }: { freeze: boolean }) {
  return ({ seats: { 0: mover, 1: rival } }: Position) =>
    mover.turns.length > 0 &&
    mover.turns.every(({ riders }) => riders.every(({ seat }) => seat === 1)) &&
    rival.hand.length > 0 &&
    rival.hand.includes("freeze") === freeze;
}

/** After a roll, takes the first way if there is a choice, and waits for the walk. */
export async function walkOn(mover: Phone): Promise<void> {
  const walked = () => eventsHeardBy(mover).some(({ type, seat }) => type === "moved" && seat === 0);
  await expect.poll(async () => walked() || (await routes(mover).count()) > 0).toBe(true);
  if (!walked()) await routes(mover).first().click();
  await expect.poll(walked).toBe(true);
}

export async function turnTable(mover: Phone): Promise<void> {
  await mover.press(wordsOf(mover).turnATable);
  await mover.page.locator(".tt-choose-turn .primary").click();
}

const anyTable = (label: (values: { table: string }) => string) => label({ table: "|" }).split("|")[0];

/** Answers a question like a player who is spoiling for a freeze: onto every table, turning and freezing whenever possible. */
async function takeStep(phone: Phone): Promise<void> {
  const t = wordsOf(phone);
  const buttons = phone.page.locator(".tt-controls button:enabled:not(.quiet)");
  const labels = await buttons.allTextContents();
  const liked = [t.freeze, t.turnATable, anyTable(t.turnTable), anyTable(t.overTable), t.cards.quarter, t.cards.half];
  const [best = 0] = liked.map((words) => labels.findIndex((label) => label.includes(words))).filter((at) => at >= 0);
  await tapIfShown(buttons.nth(best));
}

export async function playToTheEnd(phones: Phone[]): Promise<void> {
  for (;;) {
    const phone = await whoHas(phones, (phone) => phone.page.locator(".tt-controls button, .tt-summary"));
    if (await chart(phone).isVisible()) break;
    await takeStep(phone);
  }
  for (const phone of phones) await expect(chart(phone)).toBeVisible();
}
