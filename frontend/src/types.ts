import type { app, story } from '../wailsjs/go/models';

export type Addition = story.Addition;
export type Advice = story.Advice;
export type AheadPlan = story.AheadPlan;
export type Answer = story.Answer;
export type CastCorrection = story.CastCorrection;
export type Change = story.Change;
export type Chapter = story.Chapter;
export type ChapterStats = story.ChapterStats;
export type Character = story.Character;
export type Claim = story.Claim;
export type Classified = story.Classified;
export type Classifier = story.Classifier;
export type Command = `${app.Command}`;
export type Contents = story.Contents;
export type Coverage = story.Coverage;
export type Estimate = story.Estimate;
export type Failure = story.Failure;
export type Found = story.Found;
export type Guide = story.Guide;
export type GuideRequest = story.GuideRequest;
export type Job = story.Job;
export type Lesson = story.Lesson;
export type Line = story.Line;
export type Listed = story.Listed;
export type ListedChapter = story.ListedChapter;
export type Machine = story.Machine;
export type Model = story.Model;
export type ModelChoice = story.ModelChoice;
export type NewGenre = story.NewGenre;
export type Occurrences = story.Occurrences;
export type OwnModel = story.OwnModel;
export type Passage = story.Passage;
export type Person = story.Person;
export type Problem = story.Error;
export type Progress = story.Progress;
export type Question = story.Question;
export type Queue = story.Queue;
export type Readiness = story.Readiness;
export type Redline = story.Redline;
export type Row = story.Row;
export type SavedChat = story.Chat;
export type Scope = story.Scope;
export type Score = story.Score;
export type Search = story.Search;
export type Settings = story.Settings;
export type Stage = story.Stage;
export type Stats = story.Stats;
export type StoreStatus = story.StoreStatus;
export type Story = story.Story;
export type StoryDocument = story.Document;
export type Tally = story.Tally;
export type Teaching = story.Teaching;
export type TraceDelivery = story.TraceDelivery;
export type Version = story.Version;
export type WatchedFolder = story.WatchedFolder;

/** An answer so far. Wails generates no types for events; this is Go's story.Update. */
export interface Draft {
  gist?: { route: string; chips?: story.Chip[] };
  rows?: Row[];
  passages?: Passage[];
  quote?: Line;
  /** Kept from the answer that is being improved on. */
  understood?: string;
  progress?: Progress;
  text?: string;
}
