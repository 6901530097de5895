import * as Go from '../../wailsjs/go/app/App';
import { EventsOn } from '../../wailsjs/runtime/runtime';
import { newestOnly } from '../lib/events';

/** How to follow and stop a call that takes a while. */
export interface Watch<News = never> {
  signal?: AbortSignal;
  /** Hears the id of the job that does the work. */
  onJob?: (id: number) => void;
  /** Hears what the job list does not tell. */
  onNews?: (news: News) => void;
}

export async function runTask<Result, News>(
  start: (task: string) => Promise<Result>,
  { signal, onJob, onNews }: Watch<News> = {},
): Promise<Result> {
  const task = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const cancel = () => void Go.Cancel(task);
  const subscriptions = [
    onJob && EventsOn(`job:${task}`, newestOnly(onJob)),
    onNews && EventsOn(`task:${task}`, newestOnly(onNews)),
  ];
  signal?.addEventListener('abort', cancel);
  try {
    return await start(task);
  } finally {
    signal?.removeEventListener('abort', cancel);
    for (const unsubscribe of subscriptions) unsubscribe?.();
  }
}

/** Go sends an empty slice as null, which the generated types do not say. */
export const list = <T>(items: T[] | null): T[] => items ?? [];
