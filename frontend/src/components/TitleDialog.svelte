<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    heading: string;
    lead: string;
    present: string;
    onrename: (title: string) => unknown;
    onclose: () => void;
  }

  const { heading, lead, present, onrename, onclose }: Props = $props();
  let title = $state(untrack(() => present));
</script>

<Dialog
  {heading}
  {lead}
  action="Save"
  ready={title.trim() !== ''}
  onconfirm={() => onrename(title.trim())}
  {onclose}
>
  <label class="labelled">
    Title
    <input class="field" bind:value={title} onfocus={(event) => event.currentTarget.select()} />
  </label>
</Dialog>
