<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Edit } from '../../state/browser.svelte';
  import type { Story } from '../../types';
  import ConfirmRemoval from './ConfirmRemoval.svelte';
  import LabelEditor from './LabelEditor.svelte';
  import NoteDialog from './NoteDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import TagEditor from './TagEditor.svelte';

  const { edit, stories }: { edit: Edit; stories: Story[] } = $props();
  const { browser } = getApp();
  const dialogs = {
    rename: RenameDialog,
    tag: TagEditor,
    label: LabelEditor,
    note: NoteDialog,
    remove: ConfirmRemoval,
  };
  const Editor = $derived(dialogs[edit]);
</script>

<Editor {stories} onclose={() => (browser.editing = undefined)} />
