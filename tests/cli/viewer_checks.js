// Drives the page that test_replay.sh makes, and writes "passed" or the first failure into <pre>.
"use strict";

function check(page) {
  const text = (selector) => page.querySelector(selector)?.textContent.trim();
  const count = (selector) => page.querySelectorAll(selector).length;
  const press = (...keys) => {
    for (const key of keys) page.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  };
  const same = (what, actual, expected) => {
    if (actual !== expected) throw new Error(`${what}: got ${actual}, not ${expected}`);
  };
  const fits = () => same("overflow", page.documentElement.scrollWidth, page.documentElement.clientWidth);

  same("a name", text("#near .name"), "</script><img src=x onerror=alert(1)>");
  same("markup from the record", count("img, b"), 0);
  same("the opening place", text(".move.error.current"), "3.Ne4");
  same("the reason", text("#status .error"), "the knight on c3 is pinned by the bishop on b4");
  same("the marked square", page.querySelector("#board .wrong").getAttribute("x"), "403");
  same("the moves after the fault", text("#moves .faint"), "d5");
  fits();

  press("Home");
  same("pieces", count("#board use"), 32);
  same("the first clock", text("#near .clock"), "5:00");
  press("ArrowRight", "ArrowRight", "ArrowRight");
  same("a move", text(".current"), "2.Nc3!");
  same("a comment", text("#status .comment"), "<b>Bold</b>");
  same("clocks", `${text("#near .clock")} ${text("#far .clock")}`, "4:40 4:50");
  press("ArrowDown", "ArrowRight");
  same("a variation", text("#fen"), "rnbqkbnr/ppp2ppp/4p3/3p4/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3");
  press("ArrowUp", "ArrowLeft");
  same("the way back", text(".current"), "e6");
  press("f");
  same("the turned board", text("#near .name"), "B");
  page.querySelector(".move").click();
  page.getElementById("forward").click();
  same("clicks", text(".current"), "e6");

  press("n", "End");
  same("numbered squares", count("#board text"), 50);
  same("draughts", [...page.querySelectorAll("#board use")].map((use) => use.href.baseVal).join(), "#man,#crowned,#taken");

  press("n", "End", "ArrowLeft");
  same("ice", page.querySelector('#board [href="#ice"]').getAttribute("x"), "200");
  same("cards", count("#moves .card.play"), 3);
  fits();

  press("n");
  same("a game that we do not know", page.getElementById("table").hidden, true);
  same("its moves", text("#moves .faint"), "1. e4 e5");

  press("n", "ArrowRight");
  same("an early flag", count(".flagged"), 0);
  press("End");
  same("the flag", text("#far .flagged"), "flag");
}

addEventListener("load", () => {
  let outcome = "passed";
  try {
    check(frames[0].document);
  } catch (error) {
    outcome = error.message;
  }
  document.querySelector("pre").textContent = outcome;
});
