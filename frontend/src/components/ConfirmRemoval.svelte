<script lang="ts">
  import type { Story } from '../types';
  import Dialog from './Dialog.svelte';

  interface Props {
    story: Story;
    onconfirm: (story: Story) => unknown;
    onclose: () => void;
  }

  const { story, onconfirm, onclose }: Props = $props();
</script>

<Dialog
  heading="Remove “{story.title}”?"
  lead="It will leave your shelf{story.path ? ', but its file will not be touched' : ''}."
  action="Remove"
  refusal="Keep it"
  onconfirm={() => onconfirm(story)}
  {onclose}
/>
