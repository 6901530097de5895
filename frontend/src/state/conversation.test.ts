import { beforeEach, expect, test, vi } from 'vitest';
import * as api from '../api';
import type { Answer, Question, SavedChat } from '../types';
import { Conversation } from './conversation.svelte';
import { Library } from './library.svelte';
import { Models } from './models.svelte';
import { ChatScope } from './scope.svelte';
import type { Turn } from './turn.svelte';

vi.mock('../api');

const ask = vi.mocked(api.ask);
const other = { key: 'count', label: 'Count the stories' };
const question: Question = { text: 'how many ghosts', scope: { label: 'shortlist' } };

/** The back end offers another reading until one has been chosen. */
const answerTo = ({ as, model }: Question) =>
  ({
    answer: as ?? 'Three.',
    route: 'passages',
    scope: {},
    chat: 'chat',
    turn: model ?? 'first',
    other: as ? undefined : other,
  }) as Answer;

beforeEach(() => {
  ask.mockReset().mockImplementation((asked) => Promise.resolve(answerTo(asked)));
});

/** A saved chat of one turn, opened again. */
function reopen(asked: Question): [Conversation, Turn] {
  const saved = { turns: [{ question: asked, answer: answerTo(asked) }] } as SavedChat;
  const conversation = new Conversation(new ChatScope(new Library()), new Models(), saved);
  return [conversation, conversation.turns[0] as Turn];
}

const answered = (conversation: Conversation) =>
  vi.waitFor(() => expect(conversation.turns.every((turn) => turn.answer)).toBe(true));

test('the other reading is asked in the place of the turn that offered it', async () => {
  const [conversation, turn] = reopen({ ...question, without: ['genre:horror'] });
  expect(turn.other).toEqual(other);

  await conversation.askOtherWay(turn);
  await answered(conversation);

  expect(ask.mock.calls.map(([asked]) => asked)).toMatchObject([
    { ...question, without: ['genre:horror'], as: 'count', chat: 'chat', again: 'first' },
  ]);
  expect(conversation.turns).toEqual([turn]);
  expect([turn.text, turn.other]).toEqual(['count', undefined]);
});

test('a chosen reading holds for its own question, and not for the next', async () => {
  const [conversation, turn] = reopen({ ...question, as: 'count' });

  await conversation.amend(turn, { without: ['genre:horror'] });
  await answered(conversation);
  conversation.askAgain(turn, 'larger');
  await answered(conversation);
  conversation.tellMore(turn);

  expect(ask.mock.calls.map(([{ as }]) => as)).toEqual(['count', 'count', undefined]);
});

test('answers that are being compared stay, and only the first offers the other reading', async () => {
  const [conversation, turn] = reopen(question);
  conversation.askAgain(turn, 'larger');
  await answered(conversation);
  expect(conversation.turns.map((each) => each.other)).toEqual([other, undefined]);

  await conversation.askOtherWay(turn);
  await answered(conversation);

  expect(conversation.turns.map(({ text }) => text)).toEqual(['Three.', 'Three.', 'count']);
  expect(ask.mock.lastCall?.[0].again).toBeUndefined();
});

test('the reading place is passed only in the story that more was asked of', async () => {
  const scope = { stories: ['orchard'] };
  const [conversation, turn] = reopen({ text: 'who did it', scope });
  expect(turn.question.to_place).toBe(true);
  conversation.improve(turn, { to_place: false });
  await answered(conversation);

  for (const stories of [['orchard'], ['mill'], undefined]) {
    await vi.waitFor(() => expect(conversation.running).toBeUndefined());
    conversation.ask({ text: 'and why', scope: { stories } });
  }
  expect(ask.mock.calls.map(([asked]) => asked.to_place)).toEqual([false, false, true, true]);
});
