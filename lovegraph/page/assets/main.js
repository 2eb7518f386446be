const { nodes: NODES, page: PAGE } = JSON.parse($("data").textContent);
const world = new World(PAGE.scene);
const web = new Web($("web"), NODES);
web.show([...world.people.values()], linesOf(world), ribbonsOf(world));
$("legend").append(...legendEntries(web, world).map(({ picture, title }) => el("span", {}, picture, title)));
web.fit();
