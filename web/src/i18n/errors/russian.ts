const FILES = import.meta.glob<object>("@python/**/errors.ru.json", {
  eager: true,
  import: "default",
});

export default Object.assign({}, ...Object.values(FILES)) as Record<string, string>;
