import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, open, PHONE, reference, test } from "../support/fixtures";
import { expectOrder, stack } from "../support/table";

type Result = { stack?: string; cards?: string; notice?: string; error?: string; asks?: string };
const expected: Record<string, Result> = JSON.parse(reference("decks/expected.json"));

const box = (page: Page) => page.getByRole("textbox", { name: "Deck order" });
const asRead = (page: Page) => page.getByRole("list", { name: "As read" }).getByRole("listitem");

async function enter(page: Page): Promise<void> {
  await open(page, "#/table?deck=3");
  await button(page, "Enter a deck").click();
  await box(page).fill("");
}

async function openFile(page: Page, name: string, text = reference(`decks/${name}`)): Promise<void> {
  await page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(box(page)).toHaveValue(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"));
}

test("each reference file gives its deck, or else keeps its text and the deck on the table", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [name, result] of Object.entries(expected)) {
    await test.step(name, async () => {
      const refused = result.error ?? result.asks;
      await enter(page);
      await openFile(page, name);
      await button(page, "Use this deck").press("Enter");
      if (refused) {
        await expect(page.getByRole("alert")).toBeVisible();
        await expect(box(page)).not.toHaveValue("");
        await page.keyboard.press("Escape");
      }
      await expectOrder(page, refused ? "1 2 3" : (result.cards ?? stack(result.stack!)));
      await expect(page.getByRole("status")).toHaveText(result.notice ? /the three of spades is missing/ : "");
    });
  }
});

test("the cards are shown as read, with what was passed over, before anything is replaced", async ({ page }) => {
  await enter(page);
  await expect(box(page)).toBeFocused();
  await box(page).fill("My deck\nBottom to top: A-KH A-KC K-AD K-AS");
  await expect(asRead(page)).toHaveCount(52);
  await expect(asRead(page).first().getByRole("img")).toHaveAccessibleName("ace of spades");
  await expect(page.getByText("Passed over: “My deck” (line 1)")).toBeVisible();
  await expectOrder(page, "1 2 3");
  await expectAccessible(page);
});

test("two readings are both shown, and neither is taken until it is chosen", async ({ page }) => {
  await enter(page);
  await box(page).fill(`Old\n${stack("aronson")}\n\nNew\n${stack("mnemonica")}`);
  await button(page, "Use this deck").click();
  await expect(page.getByRole("alert")).toContainText("Choose the one");
  await page.getByRole("radio", { name: /“New”/ }).check();
  await expectAccessible(page);
  await button(page, "Use this deck").click();
  await expectOrder(page, stack("mnemonica"));
});

test("a joker in place of a missing card is asked about", async ({ page }) => {
  await enter(page);
  await box(page).fill(stack("mnemonica").replace("JS", "JK"));
  await button(page, "Use this deck").click();
  await expect(page.getByRole("alert")).toContainText("jack of spades");
  await expect(page.getByRole("radio")).toHaveCount(2);
  await page.getByRole("radio", { name: /Mnemonica/ }).check();
  await button(page, "Use this deck").click();
  await expectOrder(page, stack("mnemonica"));
});

test("each text that a file replaces can be brought back, after a reload too", async ({ page }) => {
  await enter(page);
  await box(page).fill("AS KH");
  await openFile(page, "one.txt", "2C 3C");
  await openFile(page, "two.txt", "4C 5C");
  await expect(box(page)).toHaveValue("4C 5C");
  await page.reload();
  await enter(page);
  for (const text of ["2C 3C", "AS KH"]) {
    await button(page, "Bring my text back").press("Enter");
    await expect(box(page)).toHaveValue(text);
  }
  await expect(button(page, "Bring my text back")).toBeHidden();
});

test("a StackView file keeps its file order", async ({ page }) => {
  await enter(page);
  await openFile(page, "mine.SVF", reference("decks/stackview-bare.txt"));
  await expect(asRead(page)).toHaveCount(52);
  await expect(page.getByRole("radio")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an error names its line and leads to it, and too long a text is refused", async ({ page }) => {
    await enter(page);
    await box(page).fill("2-KH\nA-KC\nK-AD\nK-AS\nACE OF HAERTS");
    await button(page, "Use this deck").click();
    await expect(page.getByRole("alert")).toContainText("“ACE OF HAERTS”, the 52nd card (line 5)");
    await expect(page.getByRole("alert")).toBeInViewport();
    await button(page, "Go to line 5").click();
    const selected = (area: HTMLTextAreaElement) => area.value.slice(area.selectionStart, area.selectionEnd);
    expect(await box(page).evaluate(selected)).toBe("ACE OF HAERTS");
    await box(page).fill("AS ".repeat(34_000));
    await button(page, "Use this deck").click();
    await expect(page.getByRole("alert")).toContainText("100 kB");
  });
});
