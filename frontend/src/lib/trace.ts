import type { Answer, Stage } from '../types';
import { count } from './format';

const names: Record<string, string | undefined> = {
  understand: 'Understand the question',
  wait: 'Wait for other work',
  embed: 'Embed it',
  retrieve: 'Search',
  select: 'Choose the passages',
  load: 'Load the model',
  recall: 'Recall what was read',
  read: 'Read the prompt',
  draft: 'Write the answer',
  write: 'Write the answer',
};

/** The stages to show, in words: without `generate`, whose parts stand for it, or a wait that was none. */
export function waterfall(stages: Stage[]): Stage[] {
  const steps: Stage[] = [];
  for (const stage of stages) {
    const name = names[stage.name];
    const last = steps.at(-1);
    if (!name || (stage.name === 'wait' && stage.duration < 5)) continue;
    if (last?.name === name) last.duration = stage.start + stage.duration - last.start;
    else steps.push({ ...stage, name });
  }
  return steps;
}

export function describeTokens(answer: Answer): string {
  const fresh = count(answer.prompt_tokens - answer.cached_tokens, 'new token');
  const tokens = `The model read ${fresh} and wrote ${answer.output_tokens}.`;
  return answer.read_ahead ? `${tokens} It had read this part of the story ahead.` : tokens;
}
