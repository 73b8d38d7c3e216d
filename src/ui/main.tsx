import "@fontsource/im-fell-english/latin-400.css";
import "@fontsource/source-sans-3/400.css";
import "@fontsource/source-sans-3/600.css";
import "@fontsource/source-sans-3/700.css";
import "./kit/styles/tokens.css";
import "./kit/styles/base.css";
import "./kit/buttons.css";
import "./kit/fields.css";
import "./kit/panes.css";
import "./kit/kit.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { collectKeys } from "../store/transport/keys";
import { App } from "./App";
import { ignoreRepeats } from "./kit/repeats";

collectKeys();
ignoreRepeats();

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
