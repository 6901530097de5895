import * as Go from '../../wailsjs/go/app/App';
import type { Guide, GuideRequest } from '../types';
import { list } from './task';

export const pitches = Go.Pitches;
export const correctCast = Go.CorrectCast;
export const exportGuide = Go.ExportGuide;

export const startGuides = (ids: string[], asked: boolean) => Go.StartGuides(ids, asked).then(list);

export async function storyGuide(request: GuideRequest): Promise<Guide> {
  const guide = await Go.StoryGuide(request);
  const { so_far, outline, synopsis, pitch } = guide;
  return {
    ...guide,
    so_far: list(so_far),
    outline: list(outline),
    synopsis: list(synopsis),
    pitch: list(pitch),
  };
}

export async function storyPeople(request: GuideRequest) {
  const people = list(await Go.StoryPeople(request));
  return people.map((person) => ({ ...person, deeds: list(person.deeds) }));
}
