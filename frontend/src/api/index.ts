import * as Go from '../../wailsjs/go/app/App';
import { ClipboardSetText, EventsOn, OnFileDrop } from '../../wailsjs/runtime/runtime';
import { newestOnly } from '../lib/events';
import type {
  AheadPlan,
  Command,
  Draft,
  Job,
  OwnModel,
  Progress,
  Question,
  Scope,
  StoreStatus,
} from '../types';
import { list, runTask, type Watch } from './task';

export * from './chapters';
export * from './genres';
export * from './guides';
export * from './stories';
export type { Watch };

export const reopen = Go.Reopen;
export const readiness = Go.Readiness;
export const listModels = Go.Models;
export const useModel = Go.UseModel;
export const removeModel = Go.RemoveModel;
export const settings = Go.Settings;
export const machine = Go.Machine;
export const setTheme = Go.SetTheme;
export const configure = Go.Configure;
export const traceDelivery = Go.TraceDelivery;
export const sendTestTrace = Go.SendTestTrace;
export const chooseFile = Go.ChooseFile;
export const chooseFolder = Go.ChooseFolder;
export const saveBookmark = Go.SaveBookmark;
export const limitSpoilers = Go.LimitSpoilers;
export const dismissFailures = Go.DismissFailures;
export const watchFolder = Go.WatchFolder;
export const unwatchFolder = Go.UnwatchFolder;
export const queue = Go.Queue;
export const pauseIndexing = Go.PauseIndexing;
export const resumeIndexing = Go.ResumeIndexing;
export const cancelIndexing = Go.CancelIndexing;
export const pauseJob = Go.PauseJob;
export const resumeJob = Go.ResumeJob;
export const cancelJob = Go.CancelJob;
export const chooseSaveFile = Go.ChooseSaveFile;
export const estimateEach = Go.EstimateEach;
export const exportTable = Go.ExportTable;
export const openChat = Go.OpenChat;
export const renameChat = Go.RenameChat;
export const removeChats = Go.RemoveChats;
export const exportChat = Go.ExportChat;
export const copyText = ClipboardSetText;

export const failures = () => Go.Failures().then(list);
export const watchedFolders = () => Go.WatchedFolders().then(list);
export const takeOpened = () => Go.TakeOpened().then(list);
export const chooseStoryFiles = () => Go.ChooseStoryFiles().then(list);
export const listChats = (search: string) => Go.ListChats(search).then(list);
export const chatsAbout = (storyIds: string[]) => Go.ChatsAbout(storyIds).then(list);
export const suggestQuestions = (scope: Scope) => Go.SuggestQuestions(scope).then(list);

export const setup = (model: string, watch: Watch) =>
  runTask((task) => Go.Setup(task, model), watch);

export const pullModel = (id: string, watch: Watch) =>
  runTask((task) => Go.PullModel(task, id), watch);

export const addModel = (own: OwnModel, watch: Watch) =>
  runTask((task) => Go.AddModel(task, own), watch);

export const moveData = (folder: string, watch: Watch<Progress>) =>
  runTask((task) => Go.MoveData(task, folder), watch);

export const exportLibrary = (path: string, watch: Watch) =>
  runTask((task) => Go.ExportLibrary(task, path), watch);

export const addStories = (paths: string[], watch: Watch) =>
  runTask((task) => Go.AddStories(task, paths), watch);

export const addSamples = (watch: Watch) => runTask(Go.AddSamples, watch);

export const addText = (text: string, watch: Watch) =>
  runTask((task) => Go.AddText(task, text), watch);

export const ask = (question: Question, watch: Watch<Draft>) =>
  runTask((task) => Go.Ask(task, question), watch);

export const readAhead = (plan: AheadPlan, watch: Watch) =>
  runTask((task) => Go.ReadAhead(task, plan), watch);

export const advise = (watch: Watch) => runTask(Go.Advise, watch);

/** Reports every change of a value. The function that it returns reports the present one. */
function watchValue<T>(event: string, read: () => Promise<T>, onValue: (value: T) => void) {
  let changes = 0;
  const onChange = (value: T) => {
    changes++;
    onValue(value);
  };
  EventsOn(event, newestOnly(onChange));
  return async () => {
    const before = changes;
    const value = await read();
    if (changes === before) onValue(value); // otherwise it may be older than the change
  };
}

export const watchJobs = (onValue: (jobs: Job[]) => void) => watchValue('jobs', Go.Jobs, onValue);

export const watchStore = (onValue: (status: StoreStatus) => void) =>
  watchValue('store', Go.Store, onValue);

/** Something other than this page has changed the shelf. */
export const onLibraryChange = (onChange: () => void) => void EventsOn('library', onChange);

/** A second launch has left files for `takeOpened`. */
export const onOpened = (onFiles: () => void) => void EventsOn('opened', onFiles);

/** An item of the native menu was chosen, or its keys pressed. Returns the way to stop listening. */
export const onCommand = (listener: (command: Command) => void) => EventsOn('command', listener);

/** Only Wails knows the paths of dropped files. */
export function onFileDrop(onDrop: (paths: string[]) => void): void {
  OnFileDrop((_x, _y, paths) => {
    // A link dragged from a browser arrives as an empty path.
    const files = paths.filter(Boolean);
    if (files.length > 0) onDrop(files);
  }, false);
}
