import type { Progress } from '../types';
import { count, number, size, stories } from './format';

/** From 0 to 1, or undefined when the step is not counted. */
export function fraction(progress: Progress | undefined): number | undefined {
  if (progress?.step === 'import' && progress.total === 1) return undefined; // one file, however long
  return progress?.total ? Math.min(progress.done / progress.total, 1) : undefined;
}

export function describeStep({ step, subject, done, total }: Progress): string {
  switch (step) {
    case 'download':
      return total ? `Downloading, ${size(done)} of ${size(total)}` : `Downloading, ${size(done)}`;
    case 'wait':
      return 'Waiting, as the hub asks';
    case 'verify':
      return 'Checking the files';
    case 'copy':
      return total ? `Copying, ${size(done)} of ${size(total)}` : 'Copying';
    case 'convert':
      return 'Converting for this computer';
    case 'quantize':
      return 'Making it smaller and faster';
    case 'import': {
      const files = total > 1 ? `, ${number(done)} of ${count(total, 'file')} done` : '';
      return (subject ? `Adding ${subject}` : 'Adding stories') + files;
    }
    case 'index':
      return subject ? `Indexing “${subject}”` : 'Indexing your stories';
    case 'sync':
      return total
        ? `Copying to Qdrant, ${number(done)} of ${stories(total)}`
        : 'Copying to Qdrant';
    case 'tag':
      return subject ? `Tagging “${subject}”` : 'Tagging your stories';
    case 'study':
      return 'Studying the examples';
    case 'tune':
      return 'Tuning the classifier';
    case 'preview':
      return 'Checking which tags would change';
    case 'look':
      return 'Looking harder';
    case 'load':
      return 'Loading the model';
    case 'read':
      return 'Reading the passages';
    case 'ahead':
      return `Reading ahead in “${subject}”`;
    case 'guide':
      return `Making the guide to “${subject}”, ${number(done)} of ${count(total, 'section')} read`;
    case 'ask':
      return `Answered ${number(done)} of ${stories(total)}`;
    case 'bench':
      return subject;
    default:
      return 'Working';
  }
}
