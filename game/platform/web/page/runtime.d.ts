// What Emscripten and main.cpp give to the scripts in this folder, which share one scope.

interface Game {
    frame(): number;
    title(): string;
    depth(): number;
    showsMaze(): boolean;
    hasFailedSaves(): boolean;
    goBack(): void;
    pressControl(control: number, name: string): void;
    focusControl(control: number, name: string): void;
    forgetPictures(): void;
    pressKey(key: string, code: string, shift: boolean, control: boolean, repeat: boolean): boolean;
    releaseKey(code: string): void;
    holdShift(held: boolean): void;
    type(text: string): void;
    paste(text: string, shift: boolean): void;
    pressMouse(x: number, y: number, button: number, shift: boolean, control: boolean): void;
    moveMouse(x: number, y: number): void;
    releaseMouse(x: number, y: number, button: number): void;
    turnWheel(x: number, y: number, notches: number): void;
    pressFinger(finger: number, x: number, y: number): void;
    moveFinger(finger: number, x: number, y: number): void;
    liftFinger(finger: number): void;
    expectTouch(): void;
    pressPad(button: number, down: boolean): void;
    tiltPad(x: number, y: number, trigger: number): void;
    resize(width: number, height: number, density: number): void;
    loseFocus(): void;
    show(visible: boolean): void;
    openFile(path: string): void;
    openLink(address: string): void;
    filesChanged(): void;
    warn(warning: string): void;
}

declare const Module: {
    Game: new (width: number, height: number, density: number) => Game;
    FS: {
        mkdirTree(path: string): void;
        readdir(path: string): string[];
        readFile(path: string): Uint8Array<ArrayBuffer>;
        writeFile(path: string, bytes: Uint8Array, options?: { flags: string }): void;
        unlink(path: string): void;
        utime(path: string, read: number, written: number): void;
        analyzePath(path: string): { exists: boolean };
    };
    isPicture(opening: Uint8Array): boolean;
    onRuntimeInitialized: () => void;
};

interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
    'xz-decompress': { XzReadableStream: new (packed: ReadableStream<Uint8Array>) => ReadableStream<Uint8Array> };
}
