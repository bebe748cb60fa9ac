// The game viewer. It draws the frames that it is given, and knows no game's rules.
// Whatever comes from a record enters the page as text, never as markup.
"use strict";

const SQUARE = 100;
const COLOURS = ["white", "black"];
const SIDES = ["White", "Black"];
const CHESS_SHAPES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };
const MAX_INDENT = 10; // deeper variations are indented no further

const byId = (id) => document.getElementById(id);
const sources = [...document.querySelectorAll("script.game")];
const state = { index: 0, game: null, root: null, node: null, flipped: false };

function element(name, className, text) {
  const made = document.createElement(name);
  made.className = className;
  made.textContent = text ?? "";
  return made;
}

function shape(name, attributes, text) {
  const made = document.createElementNS(byId("board").namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.textContent = text ?? "";
  return made;
}

// Words

const known = (value) => (/[^?.\s-]/.test(value ?? "") ? value.replace(/(\.\?\?)+$/, "") : "");
const nameOf = (game, player) => known(game[SIDES[player]]) || SIDES[player];
const pairing = (game) => `${nameOf(game, 0)} – ${nameOf(game, 1)}`;
const score = (game) => game.result.replaceAll("1/2", "½").replace("-", "–");
const count = (item) => (item.number ? item.number + (item.second ? "…" : ".") : "");
const spelling = (item) => item.move ?? item.written ?? "✗";

function dial(ms) {
  const two = (value) => String(value).padStart(2, "0");
  const whole = Math.max(Math.floor(ms / 1000), 0);
  const [days, hours] = [Math.floor(whole / 86400), Math.floor(whole / 3600) % 24];
  const [minutes, seconds] = [Math.floor(whole / 60) % 60, whole % 60];
  if (days) return `${days}d ${hours}:${two(minutes)}`;
  if (hours) return `${hours}:${two(minutes)}:${two(seconds)}`;
  const tenths = ms > 0 && ms < 20000 ? Math.floor(ms / 100) % 10 : 0;
  return `${minutes}:${two(seconds)}${tenths ? "." + tenths : ""}`;
}

function verdict(game) {
  const cause = game.Adjudication?.replaceAll("-", " ") ?? known(game.Termination);
  if (game.result === "*") return "No result";
  const words = [game.forfeit ? "forfeit" : cause, game.Ruling, game.sound ? "" : "as recorded"];
  return [score(game), ...words].filter(Boolean).join(" · ");
}

// The score sheet, and the tree of positions behind it. A node's first child goes on with its line.

function addNode(line, item) {
  const parent = line.last;
  const node = { item, parent, frame: item.fault ? parent.frame : item, children: [], notes: [] };
  node.ply = line.outer ? null : parent.ply + (item.fault ? 0 : 1);
  node.clocks = [...parent.clocks];
  if (item.left !== undefined) node.clocks[item.player] = item.left;
  parent.children.push(node);
  line.first ??= node;
  node.replaces = line.outer?.last;
  node.element = element("span", item.fault ? "move error" : "move");
  if (!item.second || line.interrupted || parent.item.number !== item.number)
    node.element.append(element("span", "count", count(item)));
  node.element.append(spelling(item));
  node.element.addEventListener("click", () => go(node));
  line.box.append(node.element, " ");
  line.interrupted = false;
  line.last = node;
}

function addRemark(line, className, text) {
  line.box.append(element("span", className, text), " ");
  line.interrupted = true;
}

function addComment(line, item) {
  for (const command of item.commands?.split("\n") ?? []) {
    const kind = command.split(" ")[0].toLowerCase();
    addRemark(line, `card ${kind === "card" ? "play" : kind}`, command);
  }
  if (!item.comment) return;
  addRemark(line, "comment", item.comment);
  if (!line.outer || line.first) line.last.notes.push(item.comment);
}

function addGlyph(line, glyph) {
  line.last.element?.append(/^[!?]/.test(glyph) ? glyph : " " + glyph);
}

// A variation with no move that can be played has no place in the tree.
function addFault(line, item) {
  if (item.stops) addNode(line, item);
  else addRemark(line, "faint", `(${item.rest ?? "…"})`);
  addRemark(line, "error", item.fault);
  if (item.stops && item.rest) addRemark(line, "faint", item.rest);
}

function openVariation(outer) {
  const depth = outer.depth + 1;
  const box = depth > MAX_INDENT ? outer.box : element("div", "variation");
  if (box !== outer.box) outer.box.append(box);
  outer.interrupted = true;
  return { outer, depth, box, last: outer.last.parent ?? outer.last, interrupted: true };
}

function writeSheet(game) {
  const box = byId("moves");
  const clocks = [game.clock0, game.clock1];
  const root = { item: {}, frame: game.start, ply: 0, children: [], notes: [], clocks };
  let line = { depth: 0, box, last: root, interrupted: true };
  box.replaceChildren();
  for (const item of game.items) {
    if (item.move) addNode(line, item);
    else if (item.fault) addFault(line, item);
    else if (item.open) line = openVariation(line);
    else if (item.close) line = line.outer;
    else if (item.glyph) addGlyph(line, item.glyph);
    else addComment(line, item);
  }
  box.append(element("p", "result", verdict(game)));
  return root;
}

// The board

function squareName(game, index) {
  const [row, column] = [Math.floor(index / game.size), index % game.size];
  if (!game.numbered) return String.fromCharCode(97 + column) + (game.size - row);
  return (row + column) % 2 ? String(Math.floor(index / 2) + 1) : "";
}

// A refused move marks the squares that it names, in place of the last move's.
function marksOf(game, { item, frame }) {
  if (!item.fault) return { marks: new Set(frame.marks?.split(" ")), wrong: new Set() };
  const names = item.written?.match(game.numbered ? /[1-9]\d?/g : /[a-h][1-8]/g);
  return { marks: new Set(frame.marks?.match(/i\d+/g)), wrong: new Set(names) };
}

function pieceShape(game, letter) {
  const isCapital = letter < "a";
  if (!game.draughts) return [CHESS_SHAPES[letter.toLowerCase()], isCapital ? "white" : "black"];
  return [isCapital ? "crowned" : "man", letter.toLowerCase() === "w" ? "white" : "black"];
}

function coordinates(game, index, x, y, dark) {
  const name = squareName(game, index);
  const style = dark ? "on-dark" : "";
  const labels = [];
  if (game.numbered ? name : x === 0)
    labels.push(shape("text", { x: x + 3, y: y + 18, class: style }, name.replace(/\D/, "")));
  if (!game.numbered && y === (game.size - 1) * SQUARE)
    labels.push(shape("text", { x: x + 84, y: y + 94, class: style }, name[0]));
  return labels;
}

function drawBoard(game, node) {
  const board = byId("board");
  const { marks, wrong } = marksOf(game, node);
  const squares = game.size * game.size;
  board.setAttribute("viewBox", `0 0 ${game.size * SQUARE} ${game.size * SQUARE}`);
  board.setAttribute("aria-label", `Position: ${node.frame.fen}`);
  board.replaceChildren();
  for (let seen = 0; seen < squares; seen++) {
    const index = state.flipped ? squares - 1 - seen : seen;
    const [row, column] = [Math.floor(seen / game.size), seen % game.size];
    const [x, y, dark] = [column * SQUARE, row * SQUARE, (row + column) % 2 === 1];
    const paint = (name, inset = 0) => {
      const side = SQUARE - 2 * inset;
      board.append(shape("rect", { x: x + inset, y: y + inset, width: side, height: side, class: name }));
    };
    const place = (name, colour = "") =>
      board.append(shape("use", { href: "#" + name, x, y, class: colour }));
    if (dark) paint("dark");
    if (marks.has("m" + index)) paint("moved");
    if (wrong.has(squareName(game, index))) paint("wrong", 3);
    if (marks.has("i" + index)) place("ice");
    board.append(...coordinates(game, index, x, y, dark));
    if (node.frame.board[index] !== ".") place(...pieceShape(game, node.frame.board[index]));
    else if (marks.has("t" + index)) place("taken");
  }
}

// The players and the moment

function hasFlagged(game, { ply, children }) {
  return ply !== null && (ply >= game.flagPly || (ply === game.flagPly - 1 && !children.length));
}

function drawSeat(seat, game, node, colour) {
  const player = colour ^ (node.frame.swapped ?? 0);
  const side = SIDES[player];
  const name = element("span", "name", `${known(game[side + "Title"])} ${nameOf(game, player)} `);
  name.append(element("small", "faint", known(game[side + "Elo"] ?? game[side + "Rating"])));
  seat.classList.toggle("to-move", node.frame.turn === colour);
  seat.replaceChildren(element("span", "disc " + COLOURS[colour]), name);
  for (const card of node.frame["hand" + player]?.split(" ") ?? [])
    seat.append(element("span", "card", card));
  if (game.flagPlayer === player && hasFlagged(game, node))
    seat.append(element("span", "clock flagged", "flag"));
  else if (game.timed && node.clocks[player] !== undefined)
    seat.append(element("span", "clock", dial(node.clocks[player])));
}

function drawStatus(game, node) {
  const { item } = node;
  const status = byId("status");
  const say = (className, text) => text && status.append(element("p", className, text));
  status.classList.toggle("refused", Boolean(item.fault));
  status.replaceChildren();
  say("now", node.parent ? `${count(item)} ${spelling(item)}`.trim() : "Start");
  if (item.spent !== undefined)
    status.lastChild.append(element("small", "faint", ` took ${dial(item.spent)}`));
  say("error", item.fault);
  if (hasFlagged(game, node)) say("error", `${nameOf(game, game.flagPlayer)} has run out of time`);
  say("faint", node.frame?.caption);
  for (const note of node.notes) say("comment", note);
}

function reveal(move) {
  const box = byId("moves");
  const top = move?.offsetTop ?? 0;
  if (top < box.scrollTop + 20 || top > box.scrollTop + box.clientHeight - 50)
    box.scrollTop = top - box.clientHeight / 2;
}

function go(node) {
  if (!node) return;
  const { game } = state;
  state.node?.element?.classList.remove("current");
  state.node = node;
  node.element?.classList.add("current");
  reveal(node.element);
  drawStatus(game, node);
  byId("fen").textContent = node.frame?.fen ?? "";
  byId("first").disabled = byId("back").disabled = !node.parent;
  byId("last").disabled = byId("forward").disabled = !node.children.length;
  if (!node.frame) return;
  drawBoard(game, node);
  drawSeat(byId("near"), game, node, state.flipped ? 1 : 0);
  drawSeat(byId("far"), game, node, state.flipped ? 0 : 1);
}

// Getting about

function ahead(node, steps) {
  for (; steps > 0 && node.children.length; steps--) node = node.children[0];
  return node;
}

function sibling(node, step) {
  const siblings = node.parent?.children ?? [];
  return siblings[siblings.indexOf(node) + step];
}

function showGame(index) {
  if (!sources[index]) return;
  const game = JSON.parse(sources[index].textContent);
  const round = known(game.Round) && `round ${game.Round}`;
  const about = [known(game.Event), known(game.Site), known(game.Date), round, game.kind];
  game.timed = game.items.some((item) => item.left !== undefined);
  Object.assign(state, { index, game, root: writeSheet(game), flipped: Boolean(game.flipped) });
  byId("title").textContent = pairing(game);
  byId("subtitle").textContent = about.filter(Boolean).join(" · ");
  byId("table").hidden = !game.start;
  byId("games").selectedIndex = index;
  byId("previous-game").disabled = index === 0;
  byId("next-game").disabled = index === sources.length - 1;
  go(ahead(state.root, game.start ? game.ply : 1));
}

const actions = {
  first: () => go(state.root),
  back: () => go(state.node.parent),
  forward: () => go(state.node.children[0]),
  last: () => go(ahead(state.node, Infinity)),
  flip: () => {
    state.flipped = !state.flipped;
    go(state.node);
  },
  "previous-game": () => showGame(state.index - 1),
  "next-game": () => showGame(state.index + 1),
};

const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  End: actions.last,
  ArrowDown: () => go(sibling(state.node, 1)),
  ArrowUp: () => go(sibling(state.node, -1) ?? state.node.replaces),
  f: actions.flip,
  p: actions["previous-game"],
  n: actions["next-game"],
};

function listGames() {
  sources.forEach(({ textContent: text }, index) => {
    const game = JSON.parse(text.slice(0, text.indexOf(",\n")) + "}");
    const words = [`${index + 1}. ${pairing(game)}`, score(game), game.sound ? "" : "unsound"];
    byId("games").add(new Option(words.filter(Boolean).join(" · ")));
  });
  byId("chooser").hidden = byId("game-keys").hidden = sources.length < 2;
  byId("games").addEventListener("change", ({ target }) => showGame(target.selectedIndex));
}

function press(event) {
  const action = keys[event.key] ?? keys[event.key.toLowerCase()];
  const choosing = event.target.id === "games" && /Arrow(Up|Down)/.test(event.key);
  if (!action || choosing || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
}

if (sources.length) {
  listGames();
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  document.addEventListener("keydown", press);
  byId("viewer").hidden = false;
  showGame(0);
} else {
  document.body.append(element("p", "faint", "There are no games."));
}
