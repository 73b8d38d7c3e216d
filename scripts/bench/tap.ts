// How long a tap takes to reach every screen at its table, through the real server, while many tables play.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { startServer } from "../../tests/support/server";
import { gather, nextTap, type Company } from "./tapTable";

const TABLES = 20;
const SECONDS = 60;
/** The mean at each table, where real players take several times as long. */
const MS_BETWEEN_TAPS = 3000;
const MS_BETWEEN_ECHOES = 100;

export const TAP_TITLE = `${TABLES} tables of 8 screens for ${SECONDS} s, each tapping every ${MS_BETWEEN_TAPS / 1000} s on average`;

/** Each pause is from nothing to twice the mean, so that tables collide as they would by chance. */
async function sample(meanMs: number, measure: () => Promise<number | undefined>): Promise<number[]> {
  const times: number[] = [];
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end;) {
    await sleep(Math.random() * 2 * meanMs);
    const time = await measure();
    if (time !== undefined) times.push(time);
  }
  return times;
}

/** Until the sender has its answer and every screen that the tap changes has its new view. */
async function timeTap(company: Company): Promise<number | undefined> {
  const [sender, envelope] = (await nextTap(company)) ?? [];
  if (!sender || !envelope) return undefined;
  const arrivals = new Map<object, number>();
  const stops = company.screens.map((screen) =>
    screen.connection.watch(() => arrivals.set(screen, performance.now())),
  );
  arrivals.clear();

  const start = performance.now();
  const { done } = await sender.connection.send(envelope);
  const answered = performance.now();
  // A socket keeps its order, so any view is in once a later question has been answered, or refused.
  await Promise.allSettled(company.screens.map(({ connection }) => connection.chores("", [])));
  for (const stop of stops) stop();
  return done ? Math.max(answered, ...arrivals.values()) - start : undefined;
}

async function echoes(): Promise<number[]> {
  const server = fork("scripts/bench/tapEcho.js");
  const [port] = await once(server, "message");
  const socket = io(`http://127.0.0.1:${port}`, { transports: ["websocket"] });
  await socket.emitWithAck("echo", "ready");
  const times = await sample(MS_BETWEEN_ECHOES, async () => {
    const start = performance.now();
    await socket.emitWithAck("echo", "tap");
    return performance.now() - start;
  });
  socket.close();
  server.disconnect();
  return times;
}

const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN;

const rounded = (value: number) => Number(value.toFixed(1));

export async function tapTable() {
  const server = await startServer();
  const companies: Company[] = [];
  try {
    for (let seed = 1; seed <= TABLES; seed++) companies.push(await gather(server, seed));
    const [echo, ...tables] = await Promise.all([
      echoes(),
      ...companies.map((company) => sample(MS_BETWEEN_TAPS, () => timeTap(company))),
    ]);
    const taps = tables.flat();
    const row = (figure: (share: number) => number) => ({
      p50: rounded(figure(0.5)),
      p95: rounded(figure(0.95)),
    });
    return {
      "tap to every screen, ms": { ...row((share) => percentile(taps, share)), samples: taps.length },
      "bare socket echo, ms": { ...row((share) => percentile(echo, share)), samples: echo.length },
      ratio: row((share) => percentile(taps, share) / percentile(echo, share)),
    };
  } finally {
    for (const screen of companies.flatMap(({ screens }) => screens)) screen.close();
    await server.stop();
  }
}
