import type {
  BrainTrainAction,
  BrainTrainEvent,
  BrainTrainOptions,
  BrainTrainPreview,
  BrainTrainSeatView,
  BrainTrainSetup,
  BrainTrainSummary,
  BrainTrainView,
} from "../../generated/protocol";
import type { Scene, SummaryProps } from "../module";

/** Which of the protocol's types the shell hands to this game's module. */
export interface BrainTrain {
  options: BrainTrainOptions;
  preview: BrainTrainPreview | null;
  setup: BrainTrainSetup;
  view: BrainTrainView;
  seat: BrainTrainSeatView;
  action: BrainTrainAction;
  event: BrainTrainEvent;
  summary: BrainTrainSummary;
}

export type TrainScene = Scene<BrainTrain>;
export type FinishedScene = SummaryProps<BrainTrain>;
