const PAINTS = ["red", "brass", "blue", "cream", "plum"];
const PIECES = 40;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${(piece * 100) / PIECES}%`,
            background: `var(--${PAINTS[piece % PAINTS.length]})`,
            "--fallen": ((piece * piece * 37) % 101) / 101,
          }}
        />
      ))}
    </div>
  );
}
