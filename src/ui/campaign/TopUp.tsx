import { figure } from "../../common/words";
import { coins, mostToBuy, PRICES, type Goods } from "../../engine/port";
import { useCampaign } from "./context";
import { OrderButton } from "./OrderForm";
import type { ShipProps } from "./parts";

/** In port, buys what she is short of, or as much of it as she can. */
export function TopUp({ ship, goods, wanted }: ShipProps & { goods: Goods; wanted: number }) {
  const amount = Math.min(wanted, mostToBuy(useCampaign().campaign, ship, goods));
  if (ship.where !== "port" || amount === 0) return null;
  return (
    <OrderButton order={{ type: "buy", ship: ship.id, goods, amount }}>
      Buy {figure(amount)} for {coins(amount * PRICES[goods])}
    </OrderButton>
  );
}
