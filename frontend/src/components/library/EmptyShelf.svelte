<script lang="ts">
  import { storyKinds } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import DropZone from '../DropZone.svelte';
  import Icon from '../Icon.svelte';

  const { imports, models } = getApp();
</script>

<DropZone
  heading="Put a story on your shelf"
  lead="Drop files, or a whole folder, anywhere in this window."
  kinds="{storyKinds}; or CSV or JSONL with a story in each row."
>
  <button class={['button', { primary: models.ready }]} onclick={() => imports.chooseFiles()}>
    <Icon name="plus" /> Choose files
  </button>
  <button class="button" disabled={imports.running} onclick={() => imports.addSamples()}>
    Try the sample stories
  </button>
</DropZone>
