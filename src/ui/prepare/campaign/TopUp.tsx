import { figure } from "../../../common/words";
import { coins, mostToBuy, PRICES, type Goods } from "../../../campaign";
import { useCampaign } from "./context";
import { OrderButton } from "./OrderForm";
import type { ShipProps } from "./parts";

/** In port, buys what she is short of, or as much as she can and leave `reserve` silver in the purse. */
export function TopUp({
  ship,
  goods,
  wanted,
  reserve = 0,
}: ShipProps & { goods: Goods; wanted: number; reserve?: number }) {
  const { campaign } = useCampaign();
  const amount = Math.min(wanted, mostToBuy({ ...campaign, purse: campaign.purse - reserve }, ship, goods));
  if (ship.where !== "port" || amount <= 0) return null;
  return (
    <OrderButton order={{ type: "buy", ship: ship.id, goods, amount }}>
      Buy {figure(amount)} for {coins(amount * PRICES[goods])}
    </OrderButton>
  );
}
