// These drive the pages in headless Chromium. "make test-browser" installs what they need, and runs them.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const axe = require("axe-core");
const { chromium } = require("playwright-core");

const kinds = path.join(__dirname, "kinds.pegs");
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "handout-"));
let browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  browser = await chromium.launch({ executablePath: String(executablePath).trim(), args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

// open exports a page and loads it. The test fails if it asks for another file, or if its script fails.
async function open(t, args, { input, ...device } = {}) {
  const file = path.join(folder, "page.html");
  fs.writeFileSync(file, execFileSync(process.env.PEGSOLVE, ["export", ...args], { input }));
  const context = await browser.newContext({ offline: true, ...device });
  const page = await context.newPage();
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

const replay = (t, puzzle, options) => open(t, [puzzle, "--format", "replay"], options);
const pegs = (page) => page.locator(".holes .peg, .holes .marked").count();
const said = (page) => page.getByRole("status").textContent();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > 360);

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => (await axe.run()).violations);
  return found.map((v) => `${v.id}: ${v.nodes[0].html}`);
}

test("a thumb follows the English game on a phone", async (t) => {
  const page = await replay(t, "english", phone);
  const place = await button(page, "Next").boundingBox();
  for (const name of ["Next", "Back", "Play the replay"]) {
    const box = await button(page, name).boundingBox();
    assert.ok(box.width >= 48 && box.height >= 48 && box.y + box.height <= 640, `${name} is at ${JSON.stringify(box)}`);
  }
  for (let jump = 1; jump <= 31; jump++) {
    assert.match(await said(page), new RegExp(`^${jump} of 31 Jump from \\w\\d over \\w\\d to \\w\\d\\.`));
    await page.touchscreen.tap(place.x + place.width / 2, place.y + place.height / 2);
    assert.equal(await pegs(page), 32 - jump);
  }
  assert.match(await said(page), /1 peg left Solved in 31 jumps/);
  await button(page, "Back").tap();
  assert.equal(await pegs(page), 2);
  assert.equal(await scrollsSideways(page), false);
});

test("the keys, the list and the slider move through it", async (t) => {
  const page = await replay(t, "english");
  const keys = [["ArrowRight", 31], ["End", 1], ["ArrowRight", 1], ["ArrowLeft", 2], ["Home", 32], ["ArrowLeft", 32]];
  for (const [key, left] of [...keys, ["Tab", 32], ["Tab", 32], ["Enter", 31], ["Space", 30]]) {
    await page.keyboard.press(key);
    assert.equal(await pegs(page), left, key);
  }
  await page.locator("#list button").nth(10).click();
  assert.equal(await pegs(page), 22);
  await page.getByRole("slider").press("ArrowRight");
  assert.equal(await pegs(page), 21);
  await page.getByRole("slider").fill("20");
  assert.equal(await pegs(page), 12);
});

test("it plays by itself, pauses, and stops at the end", async (t) => {
  const page = await replay(t, "english");
  await page.clock.install();
  await page.keyboard.press("Space");
  await page.clock.runFor(3000);
  await button(page, "Pause").click();
  const left = await pegs(page);
  await page.clock.runFor(9000);
  assert.ok(left < 31 && (await pegs(page)) === left);
  await button(page, "Play the replay").click();
  await page.clock.runFor(60000);
  assert.equal(await pegs(page), 1);
  assert.ok(await button(page, "Play the replay").isVisible());
});

test("each jump is announced with its remark, and the rows follow it", async (t) => {
  const page = await replay(t, kinds + "#3");
  await page.getByText("The board, row by row").click();
  const firstRow = () => page.locator("#rows li").first().innerText();
  assert.equal(await said(page), "1 of 2 Jump from a1 over b1 to c1. the only jump · so far");
  assert.equal(await firstRow(), "Row 1: a1 Marked peg, b1 Peg, c1 Empty, d1 Peg, e1 Empty.");
  await button(page, "Next").click();
  assert.equal(await firstRow(), "Row 1: a1 Empty, b1 Empty, c1 Marked peg, d1 Peg, e1 Empty.");
});

test("names and remarks stay text, and long ones fit a phone", async (t) => {
  const text = `</script><b id="bold">'"&amp;<!--${"w".repeat(90)}`;
  const page = await replay(t, "-", { ...phone, input: `format: 2\nname: ${text}\n\no o . o\n\nmoves: a1-c1 {${text}} d1-b1\n` });
  assert.equal(await page.title(), text);
  assert.equal(await page.locator("#remark").textContent(), text);
  assert.equal(await page.locator("#bold").count(), 0);
  assert.equal(await scrollsSideways(page), false);
});

test("without scripts, the start and the list are still there", async (t) => {
  const page = await replay(t, "english", { javaScriptEnabled: false });
  assert.equal(await pegs(page), 32);
  assert.equal(await page.locator("#list li").count(), 32);
  assert.equal(await page.locator("#next").isVisible(), false);
});

for (const puzzle of ["english", kinds + "#1", kinds + "#3", kinds + "#4"]) {
  test(`axe finds no fault in the replay of ${path.basename(puzzle)}`, async (t) => {
    const page = await replay(t, puzzle, phone);
    await page.getByText("The board, row by row").click();
    assert.deepEqual(await violations(page), []);
    await page.keyboard.press("End");
    assert.deepEqual(await violations(page), []);
  });
}

for (const args of [[kinds, "--format", "worksheet"], [kinds, "--format", "answers"], ["english", "--format", "worksheet", "--coins"]]) {
  test(`${args.slice(2).join(" ")} takes one page of A4 or Letter, and axe finds no fault in it`, async (t) => {
    const page = await open(t, args);
    assert.deepEqual(await violations(page), []);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
    }
  });
}
