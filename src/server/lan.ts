import { BlockList } from "node:net";
import { networkInterfaces } from "node:os";

/** The likeliest to be a home's Wi-Fi first. The last is what VPNs such as Tailscale use. */
const PRIVATE_RANGES = [
  ["192.168.0.0", 16],
  ["10.0.0.0", 8],
  ["172.16.0.0", 12],
  ["100.64.0.0", 10],
] as const;

const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|utun|tun|tap|wg|zt)/i;

const rangeOf = (address: string): number =>
  PRIVATE_RANGES.findIndex(([start, bits]) => {
    const range = new BlockList();
    range.addSubnet(start, bits);
    return range.check(address);
  });

/** This machine's addresses on private networks, the best first. One that the internet can reach is left out. */
export const lanAddresses = (interfaces = networkInterfaces()): string[] =>
  Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family }) => family === "IPv4")
        .map(({ address }) => ({ address, range: rangeOf(address), virtual: Number(VIRTUAL.test(name)) })),
    )
    .filter(({ range }) => range >= 0)
    .sort((a, b) => a.virtual - b.virtual || a.range - b.range)
    .map(({ address }) => address);
