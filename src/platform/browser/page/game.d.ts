// The types of game.js, which Emscripten makes.

/** What the C++ in the folder above calls. */
export interface Page {
  editing: boolean;
  takeNotice(): string | undefined;
  /** The two fields of a WriteBack. */
  storageState(): number;
  rollbacks(): number;
  savesLast(): boolean;
  hasFullscreen: boolean;
  isFullscreen(): boolean;
  setFullscreen(on: boolean): void;
  fillInPress(): Promise<void>;
  keepAwake(awake: boolean): void;
  confinePointer(confined: boolean): void;
  lockInPress(): void;
  /** A code point, or 0 if it is not known. */
  characterAt(scancode: number): number;
  setTyping(on: boolean): void;
  /** In CSS pixels from the canvas's top left. */
  placeCaret(x: number, y: number): void;
  /** Gives a Fetching. */
  speak(code: string): number;
  /** In ems. */
  measureText(text: string, bold: boolean): number;
  /** Takes a StandInFrame, and gives each pixel's coverage. */
  drawText(text: string, bold: boolean, em: number, width: number, height: number, x: number, baseline: number): Uint8ClampedArray;
  copyText(text: string): Promise<void>;
  hasGamepads: boolean;
  hasRumble: boolean;
  /** These two take SDL's device index. */
  isStandardPad(place: number): boolean;
  rumble(place: number, strength: number, seconds: number): void;
  pickFile(): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  copyLink(query: string, level: Uint8Array<ArrayBuffer>): void;
  startJob(work: number, input: Uint8Array): void;
  /** In words, or -1 until the job is done. */
  jobOutputLength(): number;
  takeJobOutput(): Uint32Array | undefined;
}

export interface Stream {
  path: string;
  position: number;
}

export interface Files {
  mkdirTree(path: string): void;
  stat(path: string): { size: number };
  open(path: string, flags: "r"): Stream;
  read(stream: Stream, into: Uint8Array, offset: number, length: number, position: number): number;
  write(stream: Stream, ...bytes: unknown[]): number;
  close(stream: Stream): void;
  writeFile(path: string, bytes: Uint8Array): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean };
}

export interface Game {
  FS: Files;
  HEAPU8: Uint8Array;
  page: Page;
  SDL2: { audioContext: AudioContext };
  callMain(arguments_: string[]): number;
  stringToNewUTF8(text: string): number;
  _malloc(size: number): number;
  _free(address: number): void;
  _wants_frame(secondsSinceLast: number): number;
  _run_frame(seconds: number): number;
  _ask_to_quit(): void;
  _lose_focus(): void;
  _press_mouse(button: number, down: boolean): void;
  _turn_wheel(notches: number): void;
  _compose_text(text: number): void;
  _paste_text(text: number): void;
  _drop_file(path: number): void;
  _run_job(work: number, input: number, size: number): void;
}

export interface Setup {
  canvas?: HTMLCanvasElement;
  print?(line: string): void;
  printErr?(line: string): void;
  finishJob?(output: Uint32Array<ArrayBuffer>): void;
  instantiateWasm?(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): object;
}

export default function createGame(setup: Setup): Promise<Game>;
