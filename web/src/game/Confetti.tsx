import "./confetti.css";

const TONES = ["red", "blue", "agent", "bystander"];
const PIECES = Array.from({ length: 36 }, (_, piece) => piece);

export const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {PIECES.map((piece) => (
      <i
        key={piece}
        data-tone={TONES[piece % TONES.length]}
        style={{ "--across": (piece * 37) % 100, "--late": (piece * 7) % 12 }}
      />
    ))}
  </div>
);
