<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    heading: string;
    lead: string;
    /** The files that it takes. */
    kinds: string;
    /** The buttons that serve in place of a drop. */
    children: Snippet;
  }

  const { heading, lead, kinds, children }: Props = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <h2 {id}>{heading}</h2>
  <p class="soft">{lead}</p>
  <p class="soft small">{kinds}</p>
  <div>{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    place-content: center;
    gap: 2px;
    max-height: 20rem;
    padding: 12px 22px;
    border: 1.5px dashed var(--edge);
    border-radius: 12px;
    text-align: center;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    margin-top: 12px;
  }
</style>
