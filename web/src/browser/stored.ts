import { useSyncExternalStore } from "react";

/** A value kept in this browser, and in step between its tabs. */
export class Stored<T extends object> {
  protected readonly key: string;
  private readonly defaults: T;
  private readonly listeners = new Set<() => void>();
  private value: T;
  unsaved = false;

  constructor(name: string, defaults: T) {
    this.key = `kitchentable.${name}`;
    this.defaults = defaults;
    this.value = this.saved();
    addEventListener("storage", (event) => event.key === this.key && this.reload());
  }

  get = (): T => this.value;

  update(change: (value: T) => T): void {
    this.value = change(this.value);
    try {
      this.write(JSON.stringify(this.value));
      this.unsaved = false;
    } catch {
      // Storage may be full or forbidden. The value still lasts as long as the page.
      this.unsaved = true;
    }
    for (const listener of this.listeners) listener();
  }

  /** What a reload would find. */
  saved(): T {
    try {
      return { ...this.defaults, ...JSON.parse(this.read() ?? "{}") };
    } catch {
      // What cannot be read is as good as never stored.
      return this.defaults;
    }
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected read(): string | null {
    return localStorage.getItem(this.key);
  }

  protected write(json: string): void {
    localStorage.setItem(this.key, json);
  }

  private reload(): void {
    this.value = this.saved();
    for (const listener of this.listeners) listener();
  }
}

export function useStored<T extends object>(stored: Stored<T>): T {
  return useSyncExternalStore(stored.subscribe, stored.get);
}
