import { StockShape } from "./pictures";

function Stack({ name, x }: { name: string; x: number }) {
  return (
    <>
      {[1, 2, 3, 4].map((piece) => (
        <StockShape key={piece} name={`${name}-${piece}`} x={x} y={158 - piece * 38} size={76} />
      ))}
    </>
  );
}

export function Cover() {
  return (
    <svg viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="400" height="200" fill="#f9c877" />
      <circle cx="200" cy="112" r="112" fill="#fbd994" />
      <circle cx="200" cy="112" r="74" fill="#fde9b8" />
      <circle cx="200" cy="104" r="40" fill="#ee8a2b" />
      <StockShape name="mountain" x={228} y={42} size={104} />
      <path d="M0 128q100-14 200-4t200-2v78H0Z" fill="#eed7a0" />
      <StockShape name="mesa" x={76} y={52} size={96} />
      <path d="M250 200q20-62 150-66v66Z" fill="#b9cf7c" />
      <path d="M-10 192q70 4 120-14t100-8 90 16 110 4" fill="none" stroke="#3b2416" stroke-width="22" />
      <path d="M-10 192q70 4 120-14t100-8 90 16 110 4" fill="none" stroke="#b9773c" stroke-width="18" />
      <StockShape name="cactus" x={0} y={118} size={44} />
      <StockShape name="pine" x={356} y={106} size={52} />
      <StockShape name="bison" x={184} y={108} size={38} />
      <Stack name="tower" x={24} />
      <Stack name="pole" x={300} />
      <StockShape name="space-chance" x={98} y={166} size={24} />
      <StockShape name="space-reward" x={188} y={157} size={24} />
      <StockShape name="space-trap" x={276} y={168} size={28} />
      <StockShape name="pawn-hat" x={124} y={116} size={60} />
      <StockShape name="pawn-feather" x={216} y={122} size={60} />
    </svg>
  );
}
