// The timer, the voice and the wake lock, against a stopped clock and stand-ins for the browser's services.
import type { Page } from "@playwright/test";
import {
  answerByCounting,
  Cards,
  choose,
  drawnOrder,
  expectDealt,
  look,
  PLAIN_PHONE,
  play,
  setHidden,
  start,
  startStopped,
} from "../support/dealing";
import { button, expect, expectAccessible, open, test } from "../support/fixtures";

test.use(PLAIN_PHONE);

const VOICES = [
  { name: "Anna", lang: "de-DE", localService: true },
  { name: "Google US English", lang: "en-US", localService: false },
  { name: "Albert", lang: "en-US", localService: true },
  { name: "Eddy (English (United States))", lang: "en-US", localService: true },
  { name: "Bulles", voiceURI: "com.apple.speech.synthesis.voice.Bubbles", lang: "en-US", localService: true },
  { name: "Karen", lang: "en-AU", localService: true, default: true },
  { name: "Samantha", lang: "en_US", localService: true },
];

/**
 * A voice as browsers document it: silent until it is asked for in a tap, with no events, with voices that load late
 * and a default that is not the user's. A `stuck` one claims to be speaking for ever. Gives what has been heard.
 */
async function installVoice(page: Page, stuck: boolean, voices = VOICES): Promise<() => Promise<string[]>> {
  await page.addInitScript(
    ({ speaking, all }) => {
      const said: SpeechSynthesisUtterance[] = [];
      let [isAwake, looks] = [false, 0];
      const speak = (utterance: SpeechSynthesisUtterance) => {
        if (!utterance.voice?.localService) console.error("The words may have gone to a server");
        isAwake ||= window.event?.type === "click";
        if (isAwake && utterance.text) said.push(utterance);
      };
      const pause = () => console.error("On Android, pause() cancels");
      const synthesiser = { said, speaking, speak, pause, getVoices: () => (looks++ > 0 ? all : []), cancel() {} };
      Object.defineProperty(window, "speechSynthesis", { value: synthesiser });
      // The real property takes only the browser's own voices.
      Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { value: null, writable: true });
    },
    { speaking: stuck, all: voices },
  );
  return () => page.evaluate(() => Reflect.get(speechSynthesis, "said").map(({ text }: { text: string }) => text));
}

/** Presses a button by keyboard. With the clock stopped, a second tap at one spot would always be a double tap. */
const press = (page: Page, name: string): Promise<void> => button(page, name).press("Enter");

test("the timer or the voice is chosen before Start, and counts in to the first call by itself", async ({ page }) => {
  const heard = await installVoice(page, false);
  await page.clock.install();
  for (const way of ["Timer", "Voice"]) {
    await open(page, "#/deal?cards=52");
    await button(page, way).click();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await button(page, "Start").press("Enter");
    await expect(button(page, "Pause")).toBeVisible();
    await page.clock.runFor(4500);
    await expectDealt(page, 1);
    await page.clock.resume();
  }
  expect((await heard()).join()).toMatch(/^,?Ready,(Alpha|Bravo) \w+,(Alpha|Bravo) [\w ]+$/);
});

test("Stream counts in, keeps the tempo, and waits at the gather", async ({ page }) => {
  await startStopped(page, "cards=12&mat=2x2", "Stream", "Faster", "Faster", "Faster");
  await press(page, "Play");
  const onTheLine = page.locator(".deal-stream > :nth-child(2) b");
  for (const count of ["3", "2", "1"]) {
    await expect(onTheLine).toHaveText(count);
    await page.clock.runFor(800);
  }
  for (let dealt = 0; dealt < 12; dealt++) {
    await expectDealt(page, dealt);
    expect([await onTheLine.innerText()]).toEqual(await look(page));
    await page.clock.runFor(800);
  }
  await page.clock.runFor(10_000);
  expect(await look(page)).toBe("gather");
  await press(page, "Next");
  await expect(onTheLine).toHaveText("3");
  await page.clock.runFor(4000);
  await expectDealt(page, 2);
  await press(page, "Pause");
  await page.clock.resume();
  await expectAccessible(page);
  await button(page, "Leave").click();
  await page.getByText("Mat and more").click();
  await expect(page.getByText("at your own pace of 75 cards a minute")).toBeVisible();
});

test("a timer turns the pages, and stops for a pause, Back, a dialog or a hidden page", async ({ page }) => {
  await startStopped(page, "cards=99", "Pages");
  const stops: [() => Promise<unknown>, number][] = [
    [() => page.keyboard.press("p"), 10],
    [() => setHidden(page, true).then(() => setHidden(page, false)), 20],
    [() => press(page, "Back"), 20],
    [() => press(page, "More"), 30],
  ];
  for (const [stop, dealt] of stops) {
    if (dealt > 10) await press(page, "None of them");
    if (await button(page, "Play").isVisible()) await press(page, "Play");
    await page.clock.runFor(15_000);
    await stop();
    await page.clock.runFor(60_000);
    await expectDealt(page, dealt);
  }
});

for (const stuck of [false, true]) {
  test(`a player who only listens sorts the deck${stuck ? ", though the voice never finishes" : ""}`, async ({
    page,
  }) => {
    const said = await installVoice(page, stuck);
    await startStopped(page, "cards=14&mat=2x2", "Spoken");
    await press(page, "Play");
    // An interruption must not make the listener deal a card twice.
    await page.clock.runFor(12_000);
    await press(page, "Pause");
    await press(page, "I dealt it");
    for (let pass = 0; pass < 2; pass++) {
      await page.clock.runFor(50_000);
      expect(await look(page)).toBe("gather");
      await page.keyboard.press("PageDown");
    }
    const cards = new Cards(14);
    const heard = await said();
    for (const words of heard) {
      const [, row, column] = /^(Alpha|Bravo) (one|two)( again| and again)?$/.exec(words) ?? [];
      if (row) cards.deal(row[0] + (column === "one" ? 1 : 2));
      else if (words.startsWith("Gather")) cards.gather();
    }
    expect([cards.hand, heard.at(-1)]).toEqual([await drawnOrder(page), "The deck is shuffled."]);
  });
}

test("the voice is woken by a tap, has the user's own accent, and is never too fast", async ({ page }) => {
  await installVoice(page, false);
  await start(page, "cards=14");
  await choose(page, "Spoken");
  await page.evaluate(() => {
    localStorage["dovetail.deal-places"] = localStorage["dovetail.deal-places"].replace('"tempo":60', '"tempo":240');
  });
  await page.reload();
  await expect(button(page, "Not yet")).toBeVisible();
  await button(page, "Not yet").click();
  await expect(page.getByText("Press Play and deal as you hear")).toBeVisible();
  await button(page, "Next").click();
  const last = await page.evaluate(() => {
    const { text, lang, rate, voice } = Reflect.get(speechSynthesis, "said").at(-1);
    return { text, lang, rate, voice: voice.name };
  });
  expect(last).toEqual({
    text: expect.stringMatching(/^(Alpha|Bravo|Charlie)/),
    lang: "en-US",
    rate: 1.5,
    voice: "Samantha",
  });
});

test("with only remote, foreign and joke voices, Spoken is silent and says so", async ({ page }) => {
  const said = await installVoice(page, false, VOICES.slice(0, 5));
  await start(page, "cards=14");
  await choose(page, "Spoken");
  await button(page, "Next").click();
  await expectDealt(page, 1);
  await expect(page.getByText("no voice")).toBeVisible();
  expect(await said()).toEqual([]);
});

test("a timer that runs on past an uncounted deck's end does not make it larger", async ({ page }) => {
  await startStopped(page, "cards=unknown&most=60", "Stream");
  const cards = new Cards(20);
  await press(page, "Play");
  await page.clock.runFor(3000);
  await play(page, cards, 20, () => page.clock.runFor(1000));
  await page.clock.runFor(1000);
  await press(page, "That was the last card");
  await press(page, "I had no card for it");
  await page.clock.resume();
  await expect(page.getByText("The timer may have run on")).toBeVisible();
  await expectAccessible(page);
  await answerByCounting(page, cards);
  await expect(page.locator("#screen").getByText("The deck has 20 cards.")).toBeVisible();
});

for (const [lack, value] of [
  ["no speech", "undefined"],
  ["no voices", "{ getVoices: () => [], speak() {}, cancel() {} }"],
]) {
  test(`Spoken keeps time with ${lack}, and says so`, async ({ page }) => {
    await page.addInitScript(`Object.defineProperty(window, "speechSynthesis", { value: ${value} })`);
    await startStopped(page, "cards=12", "Spoken");
    await expect(page.getByText("no voice")).toBeVisible();
    await press(page, "Play");
    await page.clock.runFor(8000);
    await expectDealt(page, 5);
  });
}

test("the screen is kept awake during a deal, after a refusal and after being hidden", async ({ page }) => {
  await page.addInitScript(() => {
    const locks: { released: boolean }[] = [];
    let refusals = 1;
    const request = async () => {
      if (refusals-- > 0) throw new DOMException("refused", "NotAllowedError");
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { locks, request } });
  });
  const held = () =>
    page.evaluate(
      () => Reflect.get(navigator.wakeLock, "locks").filter((lock: WakeLockSentinel) => !lock.released).length,
    );
  await start(page, "cards=52");
  await play(page, new Cards(52), 3);
  await expect.poll(held).toBe(1);
  await setHidden(page, true);
  await page.evaluate(() => Reflect.get(navigator.wakeLock, "locks")[0].release());
  await setHidden(page, false);
  await expect.poll(held).toBe(1);
  await button(page, "Leave").click();
  await expect.poll(held).toBe(0);
});
