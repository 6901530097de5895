import * as api from '../api';
import type { Command } from '../types';

/** What lies behind a dialog takes no keys. */
export const dialogIsOpen = () => document.querySelector('dialog[open]') !== null;

/** Follows the native menu, which owns its keys. Returns the way to stop. */
export const onCommand = (act: (command: Command) => unknown) =>
  api.onCommand((command) => dialogIsOpen() || act(command));
