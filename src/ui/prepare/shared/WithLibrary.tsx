import { useEffect, useState, type ReactNode } from "react";
import { inBackground, refreshKept, useKept } from "../../../store";
import { keepOffline } from "../../../store/offline";
import { Button } from "../../kit/Button";
import { INTERLUDE } from "../../kit/fetched";
import { Unsaved } from "./Unsaved";
import "./page.css";

/** Holds a screen back until the library is read, so that an editor always begins from what is kept now. */
export default function WithLibrary({ children }: { children: ReactNode }) {
  const trouble = useKept((kept) => kept.trouble);
  const [read, setRead] = useState(false);
  useEffect(() => inBackground(refreshKept().then(() => setRead(true))), []);
  useEffect(() => inBackground(keepOffline()), []);

  if (!read) return INTERLUDE;
  if (!trouble)
    return (
      <>
        {children}
        <Unsaved />
      </>
    );
  return (
    <main className="interlude shut-out">
      <h1 className="title">Weather Gage</h1>
      <p role="alert">{trouble}</p>
      <Button className="brass" onClick={() => inBackground(refreshKept())}>
        Try again
      </Button>
      <Unsaved />
    </main>
  );
}
