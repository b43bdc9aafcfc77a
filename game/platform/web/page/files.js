/** Files, pictures, links and the clipboard, on their way in and out. */
const files = {
    largestBytes: 32 << 20,

    /**
     * A browser loads a picture in its own time, and the game cannot wait for that. So each is loaded as it arrives. Its
     * pixels are decoded only when they are asked for.
     * @type {Map<string, {bytes: Uint8Array, image: HTMLImageElement, loading: Promise<unknown>}>} By path.
     */
    pictures: new Map(),

    /** The picker is in the document, since WebKit collects one that is not and loses the choice. */
    pick() {
        const picker = /** @type {HTMLInputElement} */ (elementWithId('picker'));
        picker.value = '';
        picker.onchange = () => files.open([...(picker.files ?? [])]);
        picker.click();
    },

    /** @param {File[]} chosen Several are a chapter. */
    async open(chosen) {
        const tooLarge = chosen.find((file) => file.size > files.largestBytes);
        if (tooLarge) return loop.game.warn(`${tooLarge.name} is over the limit of ${files.largestBytes >> 20} MiB.`);
        if (chosen.length === 0) return;
        const folder = `/clew/opened/${Date.now()}/Opened files`;
        for (const file of chosen) {
            const buffer = await file.arrayBuffer().catch(() => null);
            if (!buffer) return loop.game.warn(`${file.name} cannot be read. Of a folder, choose the files that are in it.`);
            storage.place(`${folder}/${file.name}`, new Uint8Array(buffer));
        }
        await files.picturesLoaded();
        loop.game.openFile(chosen.length > 1 ? folder : `${folder}/${chosen[0].name}`);
    },

    /** @type {(path: string, bytes: Uint8Array) => void} Any other file is passed over. */
    loadPicture(path, bytes) {
        files.pictures.delete(path);
        if (!Module.isPicture(bytes.slice(0, 32))) return;
        const same = files.pictureOf(bytes);
        if (same) return void files.pictures.set(path, same);
        const image = new Image();
        const loading = new Promise((settle) => (image.onload = image.onerror = settle)).then(() => {
            URL.revokeObjectURL(image.src);
            loop.game?.filesChanged(); // one that came from a backup or another tab may be on the map already
        });
        image.src = URL.createObjectURL(new Blob([bytes.slice()]));
        files.pictures.set(path, { bytes: bytes.slice(), image, loading });
    },

    picturesLoaded() {
        return Promise.all([...files.pictures.values()].map(({ loading }) => loading));
    },

    /** @param {Uint8Array} wanted */
    pictureOf(wanted) {
        return [...files.pictures.values()].find(({ bytes }) => bytes.length === wanted.length && bytes.every((byte, i) => byte === wanted[i]));
    },

    /** @param {Uint8Array} bytes The game has checked its size. */
    pixelsOf(bytes) {
        const image = files.pictureOf(bytes)?.image;
        if (!image?.complete || image.naturalWidth * image.naturalHeight === 0) return null;
        // In strips, since an older iPhone has no canvas of more than 16.7 million pixels.
        const { width, height } = image;
        const strip = Math.min(height, Math.ceil(4e6 / width));
        const pixels = new ImageData(width, height);
        const pen = penOf(blankCanvas(width, strip), { willReadFrequently: true });
        pen.fillStyle = 'white';
        for (let top = 0; top < height; top += strip) {
            pen.fillRect(0, 0, width, strip);
            pen.drawImage(image, 0, -top);
            pixels.data.set(pen.getImageData(0, 0, width, Math.min(strip, height - top)).data, 4 * width * top);
        }
        return pixels;
    },

    /** @type {(pixels: ImageData, into: Uint32Array) => void} */
    copyPixels(pixels, into) {
        swapRedAndBlue(new Uint32Array(pixels.data.buffer), into);
    },

    /** @type {(name: string, content: Uint8Array | Blob) => void} */
    download(name, content) {
        const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content.slice()]));
        Object.assign(document.createElement('a'), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** @param {string} pages As images, in which a level's words can never be markup of this page. */
    async print(pages) {
        const images = await Promise.all(pages.split('\f').map(imageOfSvg));
        const paper = document.createElement('style');
        paper.textContent = `@page { size: ${images[0].width}pt ${images[0].height}pt; margin: 0 }`;
        elementWithId('pages').replaceChildren(paper, ...images);
        // A phone goes on reading the pages after it says that it has printed, so there they stay until the next press.
        if (!matchMedia('(pointer: coarse)').matches) window.addEventListener('afterprint', files.forgetPrint, { once: true });
        window.print();
    },

    /** So that the browser's own Print shows the screen again. */
    forgetPrint() {
        elementWithId('pages').replaceChildren();
    },

    /** @type {(text: string, bold: boolean) => number} The width at size 1, in the font that an SVG will get. */
    measure(text, bold) {
        const pen = penOf(painter.scratch);
        pen.font = `${bold ? 'bold ' : ''}100px Inter, sans-serif`;
        return pen.measureText(text).width / 100;
    },

    /** @param {string} text */
    async copy(text) {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            window.prompt('This browser does not let a page copy. Copy it from here:', text);
        }
    },
};
