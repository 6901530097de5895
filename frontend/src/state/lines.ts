import { count, stories } from '../lib/format';
import { describeJob, nameJob, outlookOf } from '../lib/jobs';
import { fraction } from '../lib/progress';
import type { Job } from '../types';
import type { AppState } from './app.svelte';

/** One line of the status bar. */
export interface Line {
  /** The same for as long as the work lasts. */
  key: string;
  name: string;
  text: string;
  outlook?: string;
  /** From 0 to 1, where the work is counted. */
  part?: number;
  paused?: boolean;
  /** Pauses it, or lets it go on. */
  toggle?: () => unknown;
  /** What to call going on, in place of Resume. */
  resumeLabel?: string;
  cancel?: () => unknown;
  /** What cancelling leaves. */
  cancelHint?: string;
  /** Asked before cancelling, where that loses something. */
  warning?: { heading: string; lead: string; action: string };
}

/** A line for each piece of background work. */
export function linesOf(app: AppState): Line[] {
  const { imports, jobs } = app;
  const adding = jobs.of(imports);
  const others = jobs.live.filter(
    (job) => !['index', 'guide'].includes(job.kind) && job !== adding,
  );
  const lines = others.map((job) => ({ ...lineOf(app, job), ...particularsOf(app, job) }));
  return [indexingLine(app), ...lines, ...guideLines(app), addingLine(app, adding)].filter(
    (line) => !!line,
  );
}

function lineOf({ jobs }: AppState, job: Job): Line {
  return {
    key: String(job.id),
    name: nameJob(job),
    text: describeJob(job),
    outlook: outlookOf(job),
    part: fraction(job.progress),
    paused: job.state === 'paused',
    toggle: job.can_pause ? () => jobs.toggle(job) : undefined,
    cancel: job.can_cancel ? () => jobs.cancel(job) : undefined,
  };
}

/** What the page knows of a job, and the list does not. */
function particularsOf({ indexing, models, teacher }: AppState, job: Job): Partial<Line> {
  switch (job.kind) {
    case 'download': // the first run's has several models
      return {
        text: describeJob(job, models.find(job.progress?.subject)?.name),
        cancelHint: 'What has arrived is kept',
      };
    case 'import':
      return { warning: unreadWarning(indexing.queue.files) };
    case 'teach': {
      const { running, waiting } = teacher;
      const text = job.progress ? describeJob(job, running?.doing) : running?.doing;
      return {
        text: text ?? nameJob(job),
        outlook: waiting.length > 0 ? `${count(waiting.length, 'lesson')} waiting` : outlookOf(job),
        warning: running?.lesson.tune ? tuningWarning : undefined, // only that is long enough to be a loss
      };
    }
    default:
      return {};
  }
}

/** Indexing is steered through the library's queue, so it is paused or cancelled with no job to show. */
function indexingLine(app: AppState): Line | undefined {
  const { indexing, jobs } = app;
  const { queue, waiting } = indexing;
  const job = jobs.find('index');
  const paused = queue.paused && waiting;
  const line = {
    key: 'index',
    name: nameJob({ kind: 'index' }),
    paused,
    toggle: waiting ? () => (paused ? indexing.resume() : indexing.pause()) : undefined,
    cancel: waiting ? () => indexing.cancel() : undefined,
    cancelHint: 'The stories stay, and can be found by their words',
    warning: unreadWarning(queue.files),
  };
  if (paused) return { ...line, text: `Indexing is paused, with ${stories(queue.stories)} to go` };
  if (job) {
    const many = job.progress?.step === 'index' && queue.stories > 1;
    const text = many ? `Indexing, ${stories(queue.stories)} to go` : describeJob(job);
    return { ...lineOf(app, job), ...line, text };
  }
  if (queue.cancelled === 0 || app.view !== 'library') return undefined;
  return {
    key: line.key,
    name: line.name,
    text: `Indexing was cancelled for ${stories(queue.cancelled)}`,
    paused: true,
    toggle: () => indexing.resume(),
    resumeLabel: 'Finish indexing',
  };
}

/** However many guides wait, they share one line. */
function guideLines(app: AppState): Line[] {
  const { guides } = app;
  const [first, ...waiting] = guides.jobs;
  if (!first) return [];
  const cancelHint = 'The notes so far are kept';
  const line = {
    ...lineOf(app, first),
    key: 'guide',
    cancel: () => guides.stop([first]),
    cancelHint,
  };
  if (waiting.length === 0) return [line];
  const queue = {
    key: 'guides',
    name: 'The guides that are waiting',
    text: `${count(waiting.length, 'more guide')} waiting`,
    paused: true,
    cancel: () => guides.stop(waiting),
    cancelHint,
  };
  return [line, queue];
}

/** The page's own import begins before its job does, and its Cancel is also for the drops that wait. */
function addingLine(app: AppState, job: Job | undefined): Line | undefined {
  if (!app.imports.running) return undefined;
  const name = nameJob({ kind: 'import' });
  const line = job ? lineOf(app, job) : { name, text: name };
  return { ...line, key: 'adding', cancel: () => app.imports.cancel() };
}

/** Finish indexing takes up stored stories again, but not files that were never read. */
function unreadWarning(files: number): Line['warning'] {
  if (files === 0) return undefined;
  return {
    heading: `Cancel, with ${count(files, 'file')} unread?`,
    lead: 'Those that are not in a watched folder will have to be added again.',
    action: 'Leave them unread',
  };
}

const tuningWarning = {
  heading: 'Stop the training?',
  lead: 'It would have to begin again. The classifier and any proposal stay as they are.',
  action: 'Stop',
};
