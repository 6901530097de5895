<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { excess, longestName } from '../lib/typed';
  import Dialog from './Dialog.svelte';
  import NameField from './NameField.svelte';

  interface Props {
    heading: string;
    lead: string;
    present: string;
    onrename: (title: string) => unknown;
    onclose: () => void;
    /** Further fields, and whether what they hold can be saved. */
    children?: Snippet;
    ready?: boolean;
  }

  const { heading, lead, present, onrename, onclose, children, ready = true }: Props = $props();
  let title = $state(untrack(() => present));
</script>

<Dialog
  {heading}
  {lead}
  action="Save"
  ready={ready && title.trim() !== '' && excess(title, longestName) === 0}
  onconfirm={() => onrename(title.trim())}
  {onclose}
>
  <NameField label="Title" longest={longestName} bind:value={title} />
  {@render children?.()}
</Dialog>
