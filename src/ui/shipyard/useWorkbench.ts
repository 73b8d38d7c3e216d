import { useEffect, useMemo, useRef, useState, type ChangeEvent } from "react";
import { useForm, type DefaultValues, type FieldValues } from "react-hook-form";
import { messageOf } from "../../common/errors";
import { documentOf, writeDocument, type DocumentValues } from "../../formats";
import { forget, recall, remember, saveDocument } from "../../store";
import type { Reading } from "./values";

const MOST_UNDOS = 100;

const draftKey = (id: string) => `draft/${id}`;

/** What the library may hold if nobody else has changed it: the version typed over, and those on their way. */
const basesKey = (id: string) => `draft-over/${id}`;
const MOST_IN_FLIGHT = 10;

export const hasDraft = (id: string): boolean => recall(draftKey(id)) !== undefined;

interface Job<Kind extends "design" | "upgrade", Values> {
  kind: Kind;
  id: string;
  kept: DocumentValues[Kind];
  valuesOf: (value: DocumentValues[Kind]) => Values;
  read: (values: Values) => Reading<DocumentValues[Kind]>;
}

interface Work<Values> {
  values: Values;
  past: { what: string; field?: string; before: Values }[];
}

/**
 * A form for a kept document. Every change that reads is saved at once. Until the library has it, or while a field
 * is wrong, what was typed stays in this browser, and the form opens with it next time.
 */
export function useWorkbench<Kind extends "design" | "upgrade", Values extends FieldValues>(
  job: Job<Kind, Values>,
) {
  const { kind, id, kept, valuesOf, read } = job;
  const [opened] = useState(() => valuesOf(kept));
  const [{ values, past }, setWork] = useState((): Work<Values> => {
    const draft = recall(draftKey(id));
    if (draft === undefined) return { values: opened, past: [] };
    const typed = JSON.parse(draft) as Values;
    const bases = JSON.parse(recall(basesKey(id)) ?? "null") as string[] | null;
    const isOutdated = bases !== null && !bases.includes(writeDocument(documentOf(kind, kept)));
    return isOutdated
      ? { values: opened, past: [{ what: "changes made elsewhere", before: typed }] }
      : { values: typed, past: [{ what: "unsaved changes", before: opened }] };
  });
  const [saved, setSaved] = useState<{ values: Values; trouble?: string }>({ values: opened });
  const form = useForm<Values>({ defaultValues: values as DefaultValues<Values> });
  const { value, faults } = useMemo(() => read(values), [read, values]);

  useEffect(() => {
    if (values === opened) return;
    const draft = remember(draftKey(id), JSON.stringify(values));
    if (!value) return;
    saveDocument(kind, id, value).then(
      () => {
        if (recall(draftKey(id)) === draft) forget(draftKey(id));
        setSaved({ values });
      },
      (error: unknown) => setSaved({ values, trouble: messageOf(error) }),
    );
  }, [kind, id, opened, values, value]);

  const sent = useRef<DocumentValues[Kind][]>([]);
  useEffect(() => {
    if (value && !sent.current.includes(value))
      sent.current = [...sent.current, value].slice(-MOST_IN_FLIGHT);
    if (!hasDraft(id)) forget(basesKey(id));
    else if (values !== opened)
      remember(
        basesKey(id),
        JSON.stringify([kept, ...sent.current].map((each) => writeDocument(documentOf(kind, each)))),
      );
  }, [kind, id, kept, opened, values, value, saved]);

  const record = (next: Values, what: string, field?: string) =>
    setWork((work) => {
      const stillTyping = field !== undefined && work.past.at(-1)?.field === field;
      const steps = stillTyping ? work.past : [...work.past, { what, field, before: work.values }];
      return { values: structuredClone(next), past: steps.slice(-MOST_UNDOS) };
    });
  const last = past.at(-1);

  return {
    form,
    values,
    faults,
    /** While a field is wrong, the last that was right. */
    value: value ?? kept,
    saving: saved.values !== values,
    trouble: saved.trouble,
    undoes: last?.what,
    /** For the form's own change event, which comes after the field's. */
    onTyped: ({ target }: ChangeEvent<HTMLElement>) => {
      const field = target.getAttribute("name");
      if (field) record(form.getValues(), "typing", field);
    },
    change: (what: string, next: Values) => {
      form.reset(next);
      record(next, what);
    },
    undo: () => {
      if (!last) return;
      form.reset(last.before);
      setWork({ values: structuredClone(last.before), past: past.slice(0, -1) });
    },
  };
}
