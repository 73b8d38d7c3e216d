export * from "./connection";
export { gameOf, type Game } from "./game";
export * from "./log";
export type { News, Update } from "./news";
export { keepPace } from "./pace";
export {
  ENEMY_DETAILS,
  GATHERING_LIMITS,
  playerOn,
  type Berth,
  type Customs,
  type Duty,
} from "./players/gathering";
export { answerCall, type Call, type CallResult } from "./protocol";
export * from "./remote";
export * from "./role";
export { Table, type Envelope, type Reply, type Request } from "./table";
export type { CompanyOffers } from "./view/company";
export type { CrewView, GroupOrders } from "./view/crew";
export type { Cue } from "./view/cues";
export type { Bearing, Draft } from "./view/draft";
export type { GatheringView, PlayerView, ProposalView } from "./view/gathering";
export type { GunsView, ShotOption } from "./view/guns";
export type { Course, HelmView } from "./view/helm";
export type { Lobby, Muster } from "./view/lobby";
export type { Offer, Variant } from "./view/offers";
export type { Report } from "./view/report";
export * from "./view/sailCommand";
export type { BatteryView, CharacterView, ShipDetails, ShipView } from "./view/ships";
export type { DutyView, Readiness, StationScreen } from "./view/station";
export type { StationView } from "./view/stations";
export type { TurnView } from "./view/turn";
export type { QuestionView, View } from "./view/view";
