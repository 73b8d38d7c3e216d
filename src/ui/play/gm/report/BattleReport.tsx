import { FileText, Image, Printer } from "lucide-react";
import { useMemo } from "react";
import type { Chronicle } from "../../../../table";
import { closePane } from "../panes";
import { useConnection } from "../../shared/shown";
import { download, save } from "../../../kit/download";
import { Awaiting } from "../../../kit/Awaiting";
import { Button } from "../../../kit/Button";
import { Modal } from "../../../kit/panes";
import { useInquiry } from "../../../kit/useAnswer";
import { CHART } from "./furniture";
import { drawTracks } from "./tracks";
import { endingOf, markdownOf, sectionsOf } from "./words";
import "./chronicle.css";

function pictureOf(chronicle: Chronicle): string {
  const canvas = Object.assign(document.createElement("canvas"), CHART);
  const pen = canvas.getContext("2d");
  if (pen) drawTracks(pen, chronicle);
  return canvas.toDataURL();
}

function Story({ chronicle }: { chronicle: Chronicle }) {
  const { name } = chronicle;
  const picture = useMemo(() => pictureOf(chronicle), [chronicle]);
  return (
    <>
      <article className="pane-body chronicle" tabIndex={0}>
        <h3 className="title">{name}</h3>
        <p>{endingOf(chronicle)}</p>
        <img
          src={picture}
          {...CHART}
          alt="The tracks of the ships, numbered by round, with a star for each hit"
        />
        <div className="stack chronicle-story">
          {sectionsOf(chronicle).map(({ heading, lines }) => (
            <section key={heading}>
              <h3 className="eyebrow">{heading}</h3>
              <ul>
                {lines.map(([lead, text], index) => (
                  <li key={index}>
                    <b>{lead}:</b> {text}
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      </article>
      <div className="pane-foot row wrap">
        <span className="soft small grow">It holds only what the players saw.</span>
        <Button icon={Image} onClick={() => save(name, "png", picture)}>
          Picture
        </Button>
        <Button icon={Printer} onClick={() => print()}>
          Print
        </Button>
        <Button
          icon={FileText}
          className="brass"
          onClick={() => download({ name, text: markdownOf(chronicle, picture) }, "md")}
        >
          Markdown
        </Button>
      </div>
    </>
  );
}

export function BattleReport() {
  const inquiry = useInquiry(useConnection().chronicle);
  return (
    <Modal title="Battle report" wide onClose={closePane}>
      {inquiry.answer ? (
        <Story chronicle={inquiry.answer} />
      ) : (
        <div className="pane-body">
          <Awaiting inquiry={inquiry}>Reading the log…</Awaiting>
        </div>
      )}
    </Modal>
  );
}
