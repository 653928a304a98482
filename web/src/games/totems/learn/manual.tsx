import { translate } from "../../../i18n/language";
import { StockPicture } from "../pictures";
import { text } from "./text";

export function Manual() {
  return (
    <>
      {translate(text).manual.map(({ title, picture, paragraphs }) => (
        <section key={title}>
          <h3 class="tt-illustrated">
            <StockPicture name={picture} />
            {title}
          </h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
    </>
  );
}
