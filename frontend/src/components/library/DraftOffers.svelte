<script lang="ts">
  import { fileName, stories } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Pending from './Pending.svelte';

  interface Offer {
    draft: Story;
    earlier: Story;
  }

  const app = getApp();
  const { library } = app;
  const { drafts } = $derived(library);
  // Drafts mostly share a title, so their files tell them apart.
  const name = ({ title, path }: Story) => (path ? fileName(path) : `“${title}”`);
</script>

<Pending
  icon="copy"
  heading={drafts.length > 1
    ? `${stories(drafts.length)} may be new drafts`
    : 'Is this a new draft?'}
  items={drafts}
  key={({ draft }: Offer) => draft.id}
>
  {#snippet row({ draft, earlier }: Offer)}
    <p>
      {draft.row_id ? `“${draft.title}”` : name(draft)} is nearly the same as “{earlier.title}”{earlier.path &&
        ` (${name(earlier)})`}.
    </p>
    <button
      class="button quiet"
      aria-label="Replace the earlier text with {name(draft)}"
      title="The earlier story takes this text, and keeps its genres, labels and history"
      onclick={() => app.replaceDraft(draft.id, earlier)}
    >
      Replace the earlier text
    </button>
    <button
      class="button quiet"
      aria-label="Keep both {name(draft)} and {name(earlier)}"
      onclick={() => library.keepBothDrafts(draft.id)}
    >
      Keep both
    </button>
  {/snippet}
</Pending>
