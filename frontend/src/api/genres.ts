import * as Go from '../../wailsjs/go/app/App';
import type { Classified, Lesson, Teaching } from '../types';
import { list, runTask, type Watch } from './task';

export const tagStories = Go.TagStories;
export const exportTags = Go.ExportTags;
export const chooseTrainingFile = Go.ChooseTrainingFile;

const wholeVerdict = (result: Classified): Classified => ({
  ...result,
  genres: list(result.genres),
  evidence: list(result.evidence),
});

export const classifyText = (text: string) => Go.ClassifyText(text).then(wholeVerdict);

export async function classifyFiles(paths: string[], { signal, onNews }: Watch<Classified[]>) {
  const results = await runTask((task) => Go.ClassifyFiles(task, paths), {
    signal,
    onNews: (soFar: Classified[]) => onNews?.(soFar.map(wholeVerdict)),
  });
  return results.map(wholeVerdict);
}

const wholeTeaching = (teaching: Teaching): Teaching => ({
  ...teaching,
  changes: list(teaching.changes),
  unsure_changes: list(teaching.unsure_changes),
});

export const teaching = () => Go.Teaching().then(wholeTeaching);
export const applyProposal = (seal: string) => Go.ApplyProposal(seal).then(wholeTeaching);
export const discardProposal = () => Go.DiscardProposal().then(wholeTeaching);
export const useClassifier = (version: number) => Go.UseClassifier(version).then(wholeTeaching);
export const resetTeaching = () => Go.ResetTeaching().then(wholeTeaching);

export const teach = (lesson: Lesson) =>
  runTask((task) => Go.Teach(task, lesson)).then(wholeTeaching);
