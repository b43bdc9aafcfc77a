/** Files, pictures, links and the clipboard, on their way in and out. */
const files = {
    largestBytes: 32 << 20,
    largestPicture: 25e6,
    /** @type {{bytes: Uint8Array, pixels: ImageData}[]} A browser decodes in its own time, so it does so as a file is opened. */
    decoded: [],

    pick() {
        const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
        picker.addEventListener('change', () => files.open([...(picker.files ?? [])]));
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
            await files.decode(file, new Uint8Array(buffer));
        }
        loop.game.openFile(chosen.length > 1 ? folder : `${folder}/${chosen[0].name}`);
    },

    /** @type {(file: File, bytes: Uint8Array) => Promise<void>} */
    async decode(file, bytes) {
        const image = new Image();
        const loaded = new Promise((settle) => {
            image.onload = () => settle(true);
            image.onerror = () => settle(false);
        });
        image.src = URL.createObjectURL(file);
        // Its size is known by now, and no memory has gone on its pixels yet.
        if ((await loaded) && image.width * image.height > 0 && image.width * image.height <= files.largestPicture) {
            const pen = penOf(blankCanvas(image.width, image.height), { willReadFrequently: true });
            pen.fillStyle = 'white';
            pen.fillRect(0, 0, image.width, image.height);
            pen.drawImage(image, 0, 0);
            files.decoded = [{ bytes, pixels: pen.getImageData(0, 0, image.width, image.height) }, ...files.decoded.slice(0, 7)];
        }
        URL.revokeObjectURL(image.src);
    },

    /** @param {Uint8Array} wanted */
    pixelsOf(wanted) {
        const found = files.decoded.find(({ bytes }) => bytes.length === wanted.length && bytes.every((byte, i) => byte === wanted[i]));
        return found?.pixels ?? null;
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

    /** @type {(name: string, svg: string) => Promise<void>} */
    async downloadAsPng(name, svg) {
        const image = await imageOfSvg(svg);
        const picture = blankCanvas(image.width, image.height);
        penOf(picture).drawImage(image, 0, 0);
        picture.toBlob((png) => (png ? files.download(name, png) : loop.game.warn(`${name} is too large for this browser. Export it as SVG.`)));
    },

    /** @param {string} pages As images, in which a level's words can never be markup of this page. */
    async print(pages) {
        const images = await Promise.all(pages.split('\f').map(imageOfSvg));
        const paper = document.createElement('style');
        paper.textContent = `@page { size: ${images[0].width}pt ${images[0].height}pt; margin: 0 }`;
        document.querySelector('#pages')?.replaceChildren(paper, ...images);
        window.print();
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

    /** @param {Uint8Array} level */
    linkTo(level) {
        const letters = btoa(lettersOf(level)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
        return `${location.href.split('#')[0]}#level=${letters}`;
    },

    /** @param {string} address False if it is no link to a level. */
    openLink(address) {
        const letters = address.split('#level=')[1];
        if (letters === undefined) return false;
        /** @type {Uint8Array | undefined} */
        let level;
        try {
            level = bytesOf(atob(decodeURIComponent(letters).replaceAll('-', '+').replaceAll('_', '/')));
        } catch {
            level = undefined;
        }
        loop.game.openLink(level ?? '', level !== undefined);
        return true;
    },
};
