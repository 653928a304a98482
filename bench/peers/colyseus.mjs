// Serves the toy game on Colyseus, and prints the port.
import process from "node:process";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { newToy, roll } from "./toy.mjs";

const die = () => 1 + Math.floor(Math.random() * 6);

/** Each seat is sent its view at once. State patches would wait for a tick of 50 ms, so that timer is off. */
class ToyRoom extends Room {
  maxClients = 4;

  onCreate() {
    const toy = newToy();
    this.setPatchRate(null);
    this.onMessage("roll", (sender) => {
      roll(toy, this.clients.indexOf(sender), [die(), die()]);
      for (const client of this.clients) client.send("update", toy);
    });
  }
}

// Its heartbeat pings every socket at once, which would stall whichever server is being measured at that moment.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("toy", ToyRoom);
await server.listen(0, "127.0.0.1");
process.stdout.write(`${transport.server.address().port}\n`);
