// Seeded random use. The `errors` fixture fails a test on any panic, exception or console error.
import type { BrowserContext, Page } from "@playwright/test";
import { expect, LAPTOP, open, PHONE, test } from "../support/fixtures";
import { Monkey } from "../support/monkey";
import { released, store, stored } from "../support/storage";

const ACTS = Number(process.env.MONKEY_ACTS ?? 120);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

const LINKS = {
  table: [
    "#/table?deck=fournier&steps=out,in3,reverse26,move5-19,cut9&mark=AS,KH",
    "#/table?deck=53&place=9:52,37:49&cuts=no",
    "#/table?deck=4C2H7DJKJK&steps=deal3,milk",
    "#/table?deck=fournier&steps=out,out&found=AH2H",
    "#/table?ending=mnemonica&next=out,in",
    "#/table?deck=9&target=3.1.2.9.8.4.5.6.7&moves=faro,cut",
    "#/table/deals?deck=mnemonica",
    "#/table/routines?deck=8&steps=out,cut3&notes=1:Slowly&show=rehearsal",
  ],
  deal: [
    "#/deal?cards=12&mat=3x2",
    "#/deal?cards=208&mat=5x3",
    "#/deal?from=3.1.2.4&to=4",
    "#/deal?from=shuffled&to=ASKH2C7DJKJK",
    "#/deal/boards",
    "#/deal?cards=unknown",
    "#/deal?cards=30&top=12",
    "#/deal/together?players=3",
    "#/deal?sections=White:5,Rare:3x1&hands=2&each=3",
  ],
  mixing: [
    "#/mixing?cards=52&shuffles=20",
    "#/mixing?cards=2,312&shuffles=1",
    "#/mixing/lab?cards=8&routine=riffle*2,box4",
    "#/mixing/test",
    "#/mixing/why?step=3",
    "#/mixing/jordan",
  ],
  patterns: ["#/patterns/fractal?recipe=0,0,7,7&steps=6", "#/patterns"],
};

for (const [index, [device, options]] of Object.entries({ laptop: LAPTOP, phone: PHONE }).entries()) {
  test.describe(`on a ${device}`, () => {
    test.use(options);
    for (const [screen, links] of Object.entries(LINKS)) {
      test(`random clicks, keys, drags and mangled links break nothing from ${screen}`, async ({ page, errors }) => {
        test.setTimeout(60_000 + 1000 * ACTS);
        page.on("filechooser", () => {});
        await page.addInitScript(() => (window.print = () => {}));
        await open(page, links[0]);
        const monkey = new Monkey(page, links, 7919 * (2 * SEED + index));
        for (let act = 0; act < ACTS; act++) {
          await monkey.act();
          expect(errors, `after act ${act}, at ${page.url()}`).toEqual([]);
        }
        await open(page, "#/table?deck=8&steps=out");
        await expect(page.locator('[data-position="2"]')).toHaveAttribute("data-card", "5");
      });
    }
  });
}

/** The views that hold saved work. */
const WORKPLACES = [
  "#/table?tool=save",
  "#/table/trainer",
  "#/deal",
  "#/deal/decks",
  "#/deal/now",
  "#/mixing/test",
  "#/about/data",
];

/** Each kind of saved work: how to list it from its key's data, and the controls that are meant to take it away. */
const WORK: Record<string, { list: (data: any) => string[]; takenBy: RegExp; mostAtOnce?: number }> = {
  stacks: { list: (data) => data.map(([name]: string[]) => name), takenBy: /^Delete /, mostAtOnce: 1 },
  decks: { list: (data) => data.map((deck: any) => deck.name ?? deck[0]), takenBy: /^Remove /, mostAtOnce: 1 },
  trainer: { list: (data) => data.map(([deck]: string[]) => deck), takenBy: /afresh/ },
  "shuffle-tests": {
    list: (data) => data.decks.map((_: unknown, at: number) => `deck ${at + 1}`),
    takenBy: /^Remove /,
  },
  "deal-places": {
    list: (data) => data.map((deal: any) => String(deal.id)),
    takenBy: /^(Give up|No, change it)$/,
    mostAtOnce: 1,
  },
};

async function savedWork(page: Page): Promise<Record<string, string[]>> {
  const texts = await stored(page);
  const list = (kind: string, text = texts[`dovetail.${kind}`]) => (text ? WORK[kind].list(JSON.parse(text).data) : []);
  return Object.fromEntries(Object.keys(WORK).map((kind) => [kind, list(kind)]));
}

/** Has each page list the buttons that are pressed, and refuse to save while `failing` is stored. */
const instrument = (context: BrowserContext) =>
  context.addInitScript(() => {
    window.print = () => {};
    document.addEventListener(
      "click",
      ({ target }) => (sessionStorage.pressed += `\n${(target as Element).closest("button")?.textContent}`),
      true,
    );
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      const grows = this === localStorage && text.length > (this.getItem(key)?.length ?? 0);
      if (grows && localStorage.failing) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });

test("with double taps, two tabs and failing storage, nothing saved goes unless it is deleted", async ({
  page,
  context,
  errors,
}) => {
  test.setTimeout(60_000 + 2000 * ACTS);
  await instrument(context);
  const version1 = (data: unknown) => JSON.stringify({ version: 1, data });
  const several = (entry: (name: string, size: number) => unknown) =>
    version1([3, 4, 5, 6, 7, 8].map((size) => entry(`Kept ${size}`, size)));
  await store(page, {
    ...released("shuffle").storage,
    "dovetail.stacks": several((name, size) => [name, String(size)]),
    "dovetail.decks": several((name, size) => [name, size]),
  });
  await open(page, "#/deal");
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    tab.on("filechooser", () => {});
    await open(tab, WORKPLACES[0]);
  }
  const monkey = new Monkey(page, WORKPLACES, 104_729 * SEED);
  let before = await savedWork(page);
  for (let act = 0; act < 1.5 * ACTS; act++) {
    if (monkey.below(6) === 0) await (monkey.page = monkey.pick(tabs)).bringToFront();
    const tab = monkey.page;
    const failing = monkey.below(4) === 0 ? "yes" : "";
    await tab.evaluate((fails) => ((localStorage.failing = fails), (sessionStorage.pressed = "")), failing);
    await (monkey.below(8) === 0 ? open(tab, monkey.pick(WORKPLACES)) : monkey.act());

    const [now, pressed] = [await savedWork(tab), await tab.evaluate(() => sessionStorage.pressed.split("\n"))];
    const where = `after act ${act} (${pressed.slice(1)}), at ${tab.url()}`;
    for (const [kind, { takenBy, mostAtOnce = Infinity }] of Object.entries(WORK)) {
      const gone = before[kind].filter((thing) => !now[kind].includes(thing));
      const deleted = pressed.some((name: string) => takenBy.test(name));
      expect(gone.slice(deleted ? mostAtOnce : 0), `${kind} ${where}`).toEqual([]);
    }
    expect(errors, where).toEqual([]);
    before = now;
  }
});
