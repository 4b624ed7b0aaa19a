// Prints the figures that the benchmark recorded as one Markdown table.
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";
import type { Figure } from "./bench";

const rounded = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

function row({ what, value, beside, unit, atMost, atLeast, share }: Figure): string {
  const most = share !== undefined && beside !== undefined ? share * beside : atMost;
  const limit = most ?? atLeast;
  const over = limit === undefined ? 0 : most === undefined ? limit - value : value - limit;
  const target = limit === undefined ? "" : `${most === undefined ? "at least" : "at most"} ${rounded(limit)}`;
  const verdict = over > 0 ? `, missed by ${rounded(over)}` : "";
  return `| ${what}, ${unit} | ${rounded(value)} | ${beside === undefined ? "" : rounded(beside)} | ${target}${verdict} |`;
}

export default class BenchReporter implements Reporter {
  private rows: string[] = [];

  onTestEnd(test: TestCase, result: TestResult): void {
    console.error(`${result.status}: ${test.title}`, ...result.errors.map((error) => `\n${error.stack}`));
    const figures = result.annotations.filter(({ type }) => type === "figure");
    this.rows.push(...figures.map(({ description }) => row(JSON.parse(description ?? ""))));
  }

  onError(error: { message?: string }): void {
    console.error(error.message);
  }

  onEnd(): void {
    console.log(
      ["", `| Measure | Now | ${process.env.BESIDE_NAME ?? ""} | Target |`, "|---|---|---|---|", ...this.rows].join(
        "\n",
      ),
    );
  }
}
