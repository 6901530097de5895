import * as Go from '../../wailsjs/go/app/App';

export const listChapters = Go.ListChapters;
export const storyContents = Go.StoryContents;
export const startChapter = Go.StartChapter;
export const joinChapter = Go.JoinChapter;
export const renameChapter = Go.RenameChapter;
export const answerChapterOffer = Go.AnswerChapterOffer;
