// The main jobs in Firefox and WebKit, with real mouse input.
import { writeFileSync } from "node:fs";
import { Cards, readDrawnOrder, readScreen, type Instruction } from "../support/dealing";
import { expect, reference, test } from "../support/fixtures";
import { stack } from "../support/table";
import { firefox, webkit, type Driver, type Point } from "./drivers";

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test.describe(name, () => {
    let driver: Driver;

    /** Polls an expression, in which `all(selector)` lists elements. */
    const poll = <T>(expression: string) => expect.poll(() => read<T>(expression), { intervals: [5, 20, 50, 100] });
    const read = <T>(expression: string) =>
      driver.evaluate<T>(`((all) => ${expression})((selector) => [...document.querySelectorAll(selector)])`);
    const ORDER = `all("[data-card]").sort((a, b) => a.dataset.position - b.dataset.position).map((card) => card.dataset.card).join(" ")`;

    /** Waits until the page is drawn, and the guard against double taps holds nothing back. */
    async function settle(): Promise<void> {
      await read("(window.drawn = false, requestAnimationFrame(() => setTimeout(() => (window.drawn = true))))");
      await poll(`drawn && all("[data-settling]").length === 0`).toBe(true);
    }

    /** Scrolls to the first element that matches `selector` and holds just `words`, and gives its middle. */
    async function middle(selector: string, words = ""): Promise<Point> {
      const found = `all('${selector}').find((one) => !"${words}" || one.textContent.trim() === "${words}")`;
      await poll(`Boolean(${found})`).toBe(true);
      await settle();
      return read(`((one) => {
        one.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = one.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      })(${found})`);
    }

    const click = async (selector: string, words: string) => driver.stroke([await middle(selector, words)]);

    async function load(url: string): Promise<void> {
      await driver.goto("about:blank");
      await driver.goto(url);
      await poll(`all("#screen h1").length`).toBe(1);
    }

    test.beforeEach(async () => {
      driver = await launch();
      await driver.resize(1440, 900);
    });

    test.afterEach(async () => {
      try {
        writeFileSync(test.info().outputPath("end.png"), await driver.screenshot(), "base64");
        expect(await read(`all("[role=alert]").map((alert) => alert.textContent)`)).toEqual([]);
      } finally {
        await driver.close();
      }
    });

    test("faros restore the deck, a link makes Mnemonica, and a card is dragged", async ({ site }) => {
      await load(`${site.url}#/table?deck=fournier`);
      for (let faro = 1; faro <= 8; faro++) {
        await click("button", "Out faro");
        if (faro === 4) await poll(ORDER).toBe(stack("stay-stack"));
      }
      await poll(ORDER).toBe(stack("fournier"));

      await load(`${site.url}#/table?deck=fournier&steps=out,out,out,out,reverse26,out18,cut9`);
      await poll(ORDER).toBe(stack("mnemonica"));
      await poll("document.getAnimations().length").toBe(0);
      const [from, to] = [await middle('[data-card="4C"]'), await middle('[data-card="4H"]')];
      await driver.stroke([from, [from[0] + 10, from[1]], [to[0] - 2, to[1]], to]);
      await poll(ORDER).toBe(stack("mnemonica").replace("4C 2H 7D 3C 4H", "2H 7D 3C 4C 4H"));
    });

    test("208 cards are dealt into the drawn order, across a reload", async ({ site }) => {
      test.setTimeout(600_000);
      const STATUS = `all(".deal-status")[0]?.textContent`;
      await driver.resize(500, 844);
      await load(`${site.url}#/deal?cards=208&mat=5x3`);
      await click("button", "Start");
      await poll(`all("[data-dealt]").length`).toBe(1);
      const cards = new Cards(208);
      const next = await middle("button", "Next");
      for (let step = 0; ; step++) {
        if (step === 40) await load(await read("location.href"));
        const [instruction, before] = await read<[Instruction, string]>(`[(${readScreen})(), ${STATUS}]`);
        if (instruction === "done") break;
        cards.follow(instruction);
        await settle();
        await driver.stroke([next]);
        // A card takes longer to deal than a bounce lasts.
        await Promise.all([poll(STATUS).not.toBe(before), new Promise((dealt) => setTimeout(dealt, 160))]);
      }
      expect(cards.gathers).toBe(2);
      expect(cards.hand).toEqual(await read(`(${readDrawnOrder})()`));
    });

    test("the page's WebAssembly is fetched once", async ({ site }) => {
      const before = site.asked.length;
      await load(`${site.url}#/about`);
      // The service worker stores the site afterwards, so only what comes before its script is counted.
      const asked = site.asked.slice(before).join("\n").split("service-worker.js")[0];
      expect(asked.match(/shuffle-ui.*\.wasm/g)).toHaveLength(1);
    });

    test("the workbench finds a route, a slip and the dealer's wins, and a pasted deck is read", async ({ site }) => {
      await load(`${site.url}#/table?deck=bicycle&target=fournier&moves=faro,off-centre,cut,run,reverse`);
      await click("button", "Play this route");
      await poll(ORDER).toBe(stack("fournier"));
      await load(`${site.url}#/table?deck=fournier&steps=out,out,out,out,reverse26,out18,cut9&found=AH2H`);
      await poll(`all("[data-slip]").map(({ dataset }) => dataset.slip)`).toEqual(["6:out17"]);

      await click("button", "Enter a deck");
      await middle("dialog[open] textarea");
      await read(`((box) => {
        box.value = ${JSON.stringify(reference("decks/french.txt"))};
        return box.dispatchEvent(new Event("input", { bubbles: true }));
      })(all("dialog[open] textarea")[0])`);
      await click("button", "Use this deck");
      await poll(ORDER).toBe(stack("aronson"));
      await click("a", "Deals");
      await poll(`all("[data-deal]")[0]?.dataset.deal`).toBe("4:18");
    });

    test("a timed deal asks for its place after a reload, and shared work has a QR code", async ({ site }) => {
      await driver.resize(500, 844);
      await load(`${site.url}#/deal/together?players=4&cards=450`);
      await middle("svg[role=img]");
      await load(`${site.url}#/deal?cards=450&top=150`);
      await click("button", "Start");
      await click("button", "Play");
      await poll<number>(`Number(all("[data-dealt]")[0].dataset.dealt)`).toBeGreaterThan(0);
      await load(await read("location.href"));
      await middle("button", "Not yet");
      await click("button", "I dealt it");
      await poll(`all("button").some((one) => one.textContent === "Pause")`).toBe(true);
    });

    test("the lab bounds seven riffles from both sides", async ({ site }) => {
      await load(`${site.url}#/mixing/lab?routine=riffle*7`);
      await poll(`Number(all("[data-at-most]")[0]?.dataset.atMost).toFixed(6)`).toBe("0.334061");
      expect(await read<number>(`Number(all("[data-at-least]")[0].dataset.atLeast)`)).toBeCloseTo(0.329, 1);
    });

    test("the chart is drawn, and its values are Bayer and Diaconis's Table 1", async ({ site }) => {
      await load(`${site.url}#/mixing?cards=52&shuffles=10`);
      await click("summary", "Table of values");
      await poll(`all("details[open] tr").slice(1).map((row) => Number(row.cells[1].textContent).toFixed(3))`).toEqual(
        JSON.parse(reference("mixing-published.json")).bd_table1.values,
      );
      const colours = `new Set(new Uint32Array(all("canvas")[0].getContext("2d").getImageData(0, 0, 600, 300).data.buffer)).size`;
      await poll<number>(colours).toBeGreaterThan(20);
    });
  });
}
