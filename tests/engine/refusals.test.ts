import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine";

describe("a refusal", () => {
  it("takes no stack trace, and leaves other errors theirs", () => {
    expect(new Refusal("No.").stack).toBe("Error: No.");
    expect(new Error("Oops.").stack).toContain("refusals.test.ts");
  });
});
