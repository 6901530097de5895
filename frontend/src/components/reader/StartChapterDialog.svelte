<script lang="ts">
  import type { Range } from '../../lib/offsets';
  import { excess, longestName } from '../../lib/typed';
  import { getApp } from '../../state/app.svelte';
  import type { StoryDocument } from '../../types';
  import Dialog from '../Dialog.svelte';
  import NameField from '../NameField.svelte';

  interface Props {
    story: StoryDocument;
    paragraph: Range;
    onclose: () => void;
  }

  const { story, paragraph, onclose }: Props = $props();
  const { chapters } = getApp();
  let title = $state('');
</script>

<Dialog
  heading="Start a chapter here"
  lead="It begins with this paragraph. Only your shelf changes, and never the file."
  action="Start the chapter"
  ready={excess(title, longestName) === 0}
  onconfirm={() => chapters.start(story, paragraph.start, title.trim())}
  {onclose}
>
  <blockquote>{story.text.slice(paragraph.start, paragraph.end).slice(0, 400)}</blockquote>
  <NameField label="Title" placeholder="Its first words" longest={longestName} bind:value={title} />
</Dialog>

<style>
  blockquote {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    padding-left: 12px;
    overflow: hidden;
    border-left: 3px solid var(--accent);
    font: 0.93rem/1.5 var(--serif);
  }
</style>
