const MANY_LONERS = 24;
const web = new Web($("web"), NODES);

for (const [name, src] of PAGE.portraits) {
  web.portraits.set(name, Object.assign(new Image(), { src }));
}
if (web.portraits.size)
  Promise.allSettled([...web.portraits.values()].map((image) => image.decode())).then(() =>
    update({}),
  );

web.network.on("click", ({ nodes: [id] }) => {
  const name = web.names.get(id);
  if (world.people.has(name)) pick(name);
  else update(NOTHING_PICKED);
});
$("web").onmousemove = ({ offsetX: x, offsetY: y }) => {
  $("web").style.cursor =
    NODES.length <= CROWD && web.network.getNodeAt({ x, y }) !== undefined ? "pointer" : "";
};
addEventListener("keydown", (event) => {
  const typing = event.target === $("search");
  if (event.key === "Escape" && !(typing && $("search").value)) update(NOTHING_PICKED);
  if (event.key === "/" && !typing) {
    event.preventDefault();
    $("search").focus();
  }
});

startSearch();
startTimeline();
startTools();
setWorld();

// A crowd of the unconnected would shrink the web itself, so they start out hidden.
const linked = linkedIn(drawing).size;
update({ filtered: linked > 10 && drawing.people.length - linked > MANY_LONERS ? ["loner"] : [] });
web.fit();
bringIntoView();
