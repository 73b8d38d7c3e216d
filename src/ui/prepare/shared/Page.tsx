import type { ReactNode } from "react";
import { ROUTES } from "../../kit/route";
import { Navigation } from "./Navigation";
import "./page.css";

interface PageProps {
  title: string;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** The whole window and no more, for a screen with a board. */
  fills?: boolean;
  className?: string;
  children: ReactNode;
}

/** The frame of every screen where the GM prepares. */
export function Page({ title, actions, fills, className = "", children }: PageProps) {
  return (
    <div className={fills ? "page fills" : "page"}>
      <title>{`${title} · Weather Gage`}</title>
      <header className="page-bar">
        <a className="title" href={ROUTES.home} aria-label="Weather Gage: home">
          Weather Gage
        </a>
        <Navigation />
      </header>
      <main className={`page-body ${className}`}>
        <div className="row wrap page-head">
          <h1 className="title grow clip">{title}</h1>
          {actions}
        </div>
        {children}
      </main>
    </div>
  );
}

/** For an address that names something which was deleted, or can't be read. */
export function Missing({ what }: { what: string }) {
  return (
    <Page title="Not in the library">
      <p>This {what} is in the bin, can’t be read, or is kept somewhere else.</p>
      <div className="row">
        <a className="button brass" href={ROUTES.library}>
          Open the library
        </a>
        <a className="button" href={ROUTES.bin}>
          Look in the bin
        </a>
      </div>
    </Page>
  );
}
