// The questions that the Table's workbench is asked, and its answers.
import type { Page } from "@playwright/test";

export interface Placement {
  cards: number;
  from: number[];
  to: number[];
  cuts: boolean;
  fewest: number | null;
}

export interface Search {
  from: string;
  to: string;
  moves: string[];
  fewest: number;
}

export const TOO_MANY_PLACEMENTS = "#/table?deck=416&place=388:27,62:162,146:37,210:47,5:300&cuts=yes";

export function placementLink({ cards, from, to, cuts }: Placement): string {
  const place = from.map((position, at) => `${position}:${to[at]}`).join(",");
  return `#/table?deck=${cards}&place=${place}&cuts=${cuts ? "yes" : "no"}`;
}

export const searchLink = ({ from, to, moves }: Omit<Search, "fewest">): string =>
  `#/table?deck=${from}&target=${to}&moves=${moves.join(",")}`;

/** The steps of the route that the open tool gives, once it has one. */
export const route = async (page: Page): Promise<string[]> =>
  (await page.locator("[data-route]").getAttribute("data-route"))!.split(",");
