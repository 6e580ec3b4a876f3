/** A picture the size and colour of the text round it. */
export function Icon({ outline, className }: { outline: string; className?: string }) {
  return (
    <svg className={className} viewBox="0 0 512 512" width="1em" height="1em" aria-hidden="true">
      <path d={outline} fill="currentColor" />
    </svg>
  );
}
