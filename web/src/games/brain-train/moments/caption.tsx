export function Caption({ headline, detail }: { headline: string; detail?: string }) {
  return (
    <p class="moment-caption">
      <b>{headline}</b> {detail}
    </p>
  );
}
