import { browserShelf } from "../storage";

export const shelf = browserShelf();
