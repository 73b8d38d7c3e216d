import "fake-indexeddb/auto";
import { afterEach, describe, expect, it, vi } from "vitest";
import { FLEET, READY_MADE } from "../../src/content";
import { LENGTHS, MAX_FILE_BYTES, type AnyDocument } from "../../src/formats";
import { addOnce, BIN_MS, documentIn, filingOf, remarked, saveOver, type Drawer } from "../../src/storage";
import { SHELVES } from "./shelves";

const party = (name: string): AnyDocument => ({ kind: "party", value: { ...READY_MADE, name } });
const [GULLS, TERNS, SKUAS] = [filingOf(party("Gulls")), filingOf(party("Terns")), filingOf(party("Skuas"))];

const namesIn = async (drawer: Drawer) => (await drawer.list()).map(({ name }) => name);

afterEach(() => vi.useRealTimers());

describe.each(Object.entries(SHELVES))("documents in %s", (_, newPlace) => {
  const newDrawer = () => newPlace()().documents;

  it("come back as they went in, the latest first", async () => {
    const drawer = newDrawer();
    const documents = [
      ...FLEET.map(({ design }): AnyDocument => ({ kind: "design", value: design })),
      party("Épées"),
    ];
    for (const document of documents) await drawer.add(filingOf(document));
    const filed = await Promise.all((await drawer.list()).map(({ id }) => drawer.read(id)));
    expect(filed.map((each) => documentIn(each?.text ?? ""))).toEqual(documents.toReversed());
  });

  it("may be as large as a file, and are listed without their text", async () => {
    const drawer = newDrawer();
    const docket = await drawer.add({ ...GULLS, text: GULLS.text.padEnd(MAX_FILE_BYTES) });
    expect((await drawer.read(docket.id))?.text.length).toBe(MAX_FILE_BYTES);
    expect(await drawer.list()).toEqual([docket]);
  });

  it("are taken in once if the same, and beside a namesake if not", async () => {
    const drawer = newDrawer();
    const first = await addOnce(drawer, GULLS);
    expect(await addOnce(drawer, GULLS)).toEqual(first);
    await addOnce(drawer, filingOf({ kind: "party", value: { name: "Gulls", members: [] } }));
    expect(await namesIn(drawer)).toEqual(["Gulls", "Gulls"]);
    expect(await drawer.read(first.id)).toMatchObject(GULLS);
  });

  it("set aside what another window saved, and only that", async () => {
    const drawer = newDrawer();
    const seenByBoth = await drawer.add(GULLS);
    expect((await saveOver(drawer, seenByBoth, TERNS)).setAside).toEqual([]);
    const { docket, setAside } = await saveOver(drawer, seenByBoth, SKUAS);
    expect(documentIn((await drawer.read(setAside[0]?.id ?? ""))?.text ?? "")).toEqual(
      party("Terns (other window)"),
    );
    await saveOver(drawer, docket, GULLS);
    await saveOver(drawer, seenByBoth, GULLS);
    expect(await namesIn(drawer)).toEqual(["Terns (other window)", "Gulls"]);
  });

  it("lose none of three saves made at once", async () => {
    const drawer = newDrawer();
    const seen = await drawer.add(filingOf(party("First")));
    await Promise.all([GULLS, TERNS, SKUAS].map((filing) => saveOver(drawer, seen, filing)));
    const stems = (await namesIn(drawer)).map((name) => name.split(" ")[0]);
    expect(new Set(stems)).toEqual(new Set(["Gulls", "Terns", "Skuas"]));
  });

  it("come back from deletion by an undo, or by a save in another window", async () => {
    const drawer = newDrawer();
    const docket = await drawer.add(GULLS);
    await drawer.remove(docket.id);
    expect(await drawer.list()).toEqual([]);
    await drawer.restore(docket.id);
    expect(await drawer.list()).toEqual([docket]);
    await drawer.remove(docket.id);
    await saveOver(drawer, docket, TERNS);
    expect(await drawer.list()).toMatchObject([{ id: docket.id, name: "Terns" }]);
  });

  it("are erased 30 days after deletion, and their ids are never used again", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const open = newPlace();
    const drawer = open().documents;
    const [standing, recent, old] = [
      await drawer.add(GULLS),
      await drawer.add(TERNS),
      await drawer.add(SKUAS),
    ];
    await drawer.remove(old.id);
    vi.advanceTimersByTime(BIN_MS + 1);
    await drawer.remove(recent.id);
    const reopened = open().documents;
    for (const { id } of [old, recent]) await reopened.restore(id);
    expect(await reopened.list()).toEqual([recent, standing]);
    expect((await saveOver(reopened, old, SKUAS)).docket.id).toBe("4");
  });
});

it("a document that could not be read back is not filed", () => {
  expect(() => filingOf(party(" "))).toThrow("name: This cannot be blank.");
});

it("a damaged document says what is wrong with it", () => {
  expect(documentIn(GULLS.text.slice(0, 200))).toEqual({
    kind: "unreadable",
    reason: expect.stringContaining("cut off"),
  });
});

it("a copy of something with the longest name can still be filed", () => {
  expect(filingOf(remarked(party("x".repeat(LENGTHS.name)), "copy")).name).toMatch(/x \(copy\)$/);
});
