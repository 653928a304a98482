// The peers' toy game. Its state is one of Railhead's own Totems updates, so its view has that shape and size.
import process from "node:process";

export const newToy = () => JSON.parse(process.argv[2]);

export function roll(toy, seat, dice) {
  toy.view.dice = dice;
  toy.view.pawns[seat].space = (toy.view.pawns[seat].space + dice[0] + dice[1]) % 100;
  toy.view.mover = (seat + 1) % 4;
  toy.prompt++;
}
