import css from "./Cover.module.css";
import picture from "./cover.jpg";

/** The cover on the home page: a picture of the table itself. */
export function Cover() {
  return (
    <>
      <img className={css.picture} src={picture} alt="" />
      <div className={css.room} />
    </>
  );
}
