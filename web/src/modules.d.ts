// The modules that the plugins make.
declare module "icon:*" {
  const outline: string;
  export default outline;
}

declare module "card-icons:*" {
  const outlines: Record<string, string>;
  export default outlines;
}

declare module "*.md" {
  const html: string;
  export default html;
}
