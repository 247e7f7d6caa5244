import type { Answer } from '../../src/api.js';
import { type Resource, useBusy } from '../backend.js';
import { useNotify } from '../parts/shell.js';

type Decide = (decision: () => Promise<Answer>, done: string) => void;

/** Sends a decision and reads the list again, so that after a refusal the person sees what is there now. */
export function useDecision(list: Resource<unknown>): [isWaiting: boolean, decide: Decide] {
  const notify = useNotify();
  const [isBusy, run] = useBusy();
  const decide: Decide = (decision, done) =>
    run(async () => {
      const answer = await decision();
      if (answer.ok) notify(done);
      else notify('Nothing was recorded.', [answer.error.message]);
      list.reload();
    });
  return [isBusy || list.isLoading, decide];
}
