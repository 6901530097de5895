import type { Question, Scope, Story } from '../types';
import { isUnderWay } from './guide';

const inScope = ({ id, genres, labels }: Story, { stories, genre, label }: Scope) =>
  (!stories || stories.includes(id)) &&
  (!genre || genres.includes(genre)) &&
  (!label || labels.includes(label));

const about = ({ id }: Story, text: string): Question => ({ text, scope: { stories: [id] } });

/**
 * Questions that any stories can answer, the most useful first. Summaries need the chat model.
 * None tells more of a story that is under way than its reader has seen.
 */
export function examplesFor(shelf: Story[], scope: Scope, canWrite: boolean): Question[] {
  const stories = shelf.filter((story) => inScope(story, scope));
  const current = stories.find(isUnderWay);
  const other = stories.find((story) => !isUnderWay(story) || story.spoiler_limit);
  const several = stories.length > 1;
  return [
    canWrite && current && about(current, 'Catch me up'),
    other && about(other, 'Who are the main characters?'),
    canWrite && other && !several && !current && about(other, 'Summarise the whole story'),
    !several && stories[0] && about(stories[0], 'How long is it?'),
    several && { text: 'Which is the shortest story?', scope },
    several && { text: 'Which stories are unread?', scope },
  ].filter((question) => !!question);
}
