import { useEffect, type RefObject } from "react";
import type { BoardHandle } from "../../../board/scene";
import {
  applyTool,
  backToNow,
  clearPlot,
  focusedView,
  moveCursor,
  plotBack,
  plotOn,
  sailPlot,
  selectShip,
  send,
  takeUpTool,
  useBattle,
} from "../../../store";
import { stepFrom } from "../shared/access/cursor";
import { KEYS } from "../../kit/keys";
import { cursorsShip } from "../shared/cursor";
import { closePane, openPane, usePane } from "./panes";
import { shipInFocus, shipInHand } from "../shared/shown";

const HELM_KEYS: Partial<Record<string, () => void>> = {
  ArrowUp: () => plotOn("F"),
  ArrowLeft: () => plotOn("P"),
  ArrowRight: () => plotOn("S"),
  ArrowDown: plotBack,
  Backspace: plotBack,
};

/** Enter belongs to these while they have the focus. */
const CONTROLS = "button, a, summary";

/** After an arrow key, Enter should act on the board, and not press whichever button was clicked last. */
const letGoOf = (target: Element, act: () => void) => () => {
  if (target instanceof HTMLElement) target.blur();
  act();
};

/** Escape takes back one thing at a time, the most recent first. */
function escape(board: BoardHandle | null): void {
  const { animating, tool, past, selected } = useBattle.getState();
  if (animating) board?.skip();
  else if (tool) takeUpTool(null);
  else if (usePane.getState().pane) closePane();
  else if (past) backToNow();
  else if (selected) selectShip(null);
  else clearPlot();
}

function lookAtShip(by: number): void {
  const { view, selected } = useBattle.getState();
  if (!view) return;
  const at = view.ships.findIndex((ship) => ship === shipInFocus(view, selected));
  const { id = null } = view.ships.at((at + by) % view.ships.length) ?? {};
  selectShip(id === shipInHand(view) ? null : id);
}

/** For what has no button of its own on the screen. */
const SHORTCUTS: Partial<Record<string, () => void>> = {
  [KEYS.help]: () => openPane({ kind: "keys" }),
  [KEYS.account]: () => openPane({ kind: "account" }),
  [KEYS.earlierShip]: () => lookAtShip(-1),
  [KEYS.laterShip]: () => lookAtShip(1),
  [KEYS.stations]: () => document.querySelector<HTMLElement>(".station .offer > button:enabled")?.focus(),
};

function shortcutFor(key: string): (() => void) | undefined {
  const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(key)}"]:enabled`);
  return SHORTCUTS[key] ?? (control ? () => control.click() : undefined);
}

/** With a tool in hand, the arrows move a cursor and Enter uses the tool there. */
function toolKey(key: string, target: Element): (() => void) | undefined {
  const { view, tool, cursor, selected } = useBattle.getState();
  if (!view || !tool) return undefined;
  if (key === "Enter") return cursor && !target.closest(CONTROLS) ? () => applyTool(tool, cursor) : undefined;
  const next = stepFrom(cursor ?? cursorsShip(view, { tool, selected })?.at ?? [0, 0], key);
  return next && letGoOf(target, () => moveCursor(next));
}

function actionFor(
  { key, ctrlKey, metaKey, altKey, shiftKey, repeat }: KeyboardEvent,
  target: Element,
  board: BoardHandle | null,
) {
  const { view, past, tool } = useBattle.getState();
  if (key === "Escape") return () => escape(board);
  if (target.closest("input, select, textarea, [role=tablist]") || past || altKey) return undefined;
  if (ctrlKey || metaKey) {
    const type = { z: shiftKey ? "redo" : "undo", y: "redo" } as const;
    const letter = key.toLowerCase();
    return letter === "z" || letter === "y" ? () => send({ type: type[letter] }) : undefined;
  }
  if (key.length === 1) return repeat ? undefined : shortcutFor(key.toUpperCase());
  if (tool) return toolKey(key, target);
  if (!focusedView()?.turn?.helm || view?.question) return undefined;
  if (key === "Enter") return target.closest(CONTROLS) || repeat ? undefined : sailPlot;
  const plot = HELM_KEYS[key];
  if (!plot) return undefined;
  return letGoOf(target, () => {
    selectShip(null);
    plot();
  });
}

export function useKeys(board: RefObject<BoardHandle | null>): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { target } = event;
      if (event.defaultPrevented || !(target instanceof Element) || target.closest(".scrim, .menu")) return;
      const action = actionFor(event, target, board.current);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [board]);
}
