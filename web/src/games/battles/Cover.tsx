import css from "./Cover.module.css";
import picture from "./cover.jpg";

/** The lid of the box: a picture of the table itself. */
export function Cover() {
  return (
    <>
      <img className={css.picture} src={picture} alt="" />
      <div className={css.room} />
    </>
  );
}
