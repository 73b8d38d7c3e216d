// The build writes each of these to a file of its own.
import { STOCK } from "../content/fleet";
import { jsonSchemas } from "../formats/jsonSchemas";

export const SCHEMAS = jsonSchemas(STOCK);
