import { askServer, hasServer } from "./transport/server";

export const serversWarnings = () => (hasServer ? askServer<string[]>("GET", "warnings") : undefined);

export const dismissWarnings = () => askServer<null>("DELETE", "warnings");
