// The page on a server. It follows the campaign, and the referee's can change it.
import { FOR_PLAYERS } from "../data.js";
import { start, takeScene } from "../main.js";
import { onUpdate, update } from "../store.js";
import { follow } from "./connection.js";
import { layOut, renderDesk } from "./desk.js";
import { PLAYER } from "./player.js";
import { REFEREE } from "./referee.js";

const role = FOR_PLAYERS ? PLAYER : REFEREE;

layOut(role);
start(role.host);
onUpdate(() => renderDesk(role));
role.start();
follow((parts) => {
  role.hears(parts);
  takeScene(parts);
});
update({});
