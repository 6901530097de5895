import type { Job } from '../types';
import { timeLeft } from './format';
import { describeStep } from './progress';

/** What a job is doing, in words that stay the same while it lasts and can follow “Pause”. */
export function nameJob({ kind, subject = '' }: Pick<Job, 'kind' | 'subject'>): string {
  const names: Record<string, string> = {
    import: 'Adding stories',
    index: 'Indexing',
    sync: 'Copying to Qdrant',
    load: `Loading ${subject}`,
    download: `Downloading ${subject}`,
    add_model: 'Adding a model',
    advice: `Timing ${subject}`,
    teach: 'Teaching the classifier',
    ahead: `Reading ahead in “${subject}”`,
    guide: `Making the guide to “${subject}”`,
    table: `Asking each story “${subject}”`,
    export: 'Backing up the library',
  };
  return names[kind] ?? 'Working';
}

/** How far a job has come. `about` is what it works on, for the steps that do not say. */
export function describeJob(job: Job, about = job.subject): string {
  const { kind, state, progress } = job;
  if (state !== 'running') return `${state === 'paused' ? 'Paused' : 'Waiting'} · ${nameJob(job)}`;
  if (!progress) return nameJob(job);
  const step = describeStep(progress);
  if (kind === 'table') return `${step} · ${about}`; // a question may be too long for the line
  return about && !step.includes(about) ? `${about} · ${step}` : step;
}

/** Why a job failed, after what it was doing if it had a subject. */
export function describeFailure(job: Job): string {
  const why = job.error?.message ?? '';
  return job.subject ? `${nameJob(job)} failed. ${why}` : why;
}

/** A job that stands still keeps its last estimate, which is no longer true. */
export function outlookOf({ state, progress }: Job): string | undefined {
  const seconds = state === 'running' && progress?.seconds_left;
  return seconds ? timeLeft(seconds) : undefined;
}

/** Stories come with an import and tags with tagging, and the queue changes as embedding starts or stops. */
export function shelfMayHaveChanged(before: Job[], after: Job[]): boolean {
  const embedding = (jobs: Job[]) => jobs.find(({ progress }) => progress?.step === 'index')?.id;
  const brings = ({ kind, progress }: Job) => kind === 'import' || progress?.step === 'tag';
  return embedding(before) !== embedding(after) || [...before, ...after].some(brings);
}

/** Work on the next model means that the last is installed, and a pause leaves part of one on the disk. */
export function downloadsMovedOn(before: Job[], after: Job[]): boolean {
  const stages = (jobs: Job[]) =>
    jobs.flatMap((job) => (job.kind === 'download' ? [job.state, job.progress?.subject] : []));
  return stages(before).join() !== stages(after).join();
}

/**
 * The lines to show, of those that there are. The status bar always has room for one.
 * More would move the screen above it, which only work that has lasted is worth.
 */
export function worthShowing<Line>(lines: Line[], hasLasted: (line: Line) => boolean): Line[] {
  const lasting = lines.filter(hasLasted);
  return lasting.length > 0 ? lasting : lines.slice(0, 1);
}
