/** @param {string} id */
function elementWithId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} color 0xAARRGGBB, of which the alpha is left out. */
function cssColorOf(color) {
    return `#${(color & 0xffffff).toString(16).padStart(6, '0')}`;
}

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));

/**
 * @param {HTMLCanvasElement} target
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
function penOf(target, settings) {
    return /** @type {CanvasRenderingContext2D} */ (target.getContext('2d', settings));
}

/**
 * @param {number} width
 * @param {number} height
 */
function blankCanvas(width, height) {
    return Object.assign(document.createElement('canvas'), { width, height });
}

/**
 * The game's pixels are blue first and a canvas's are red first, so one swap converts in both directions.
 * @param {Uint32Array} from
 * @param {Uint32Array} to
 */
function swapRedAndBlue(from, to) {
    for (let i = 0; i < to.length; ++i) {
        const pixel = from[i];
        to[i] = (pixel & 0xff00ff00) | ((pixel >> 16) & 0xff) | ((pixel & 0xff) << 16);
    }
}

/** @param {string} svg */
async function imageOfSvg(svg) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    return image;
}

/** The drawing that page_surface.cpp asks for. Colours are 0xAARRGGBB. */
const painter = {
    pen: penOf(canvas, { alpha: false }),
    /** @type {Map<string, HTMLImageElement>} */
    art: new Map(),
    /** @type {Map<number, HTMLCanvasElement>} */
    kept: new Map(),
    keptSoFar: 0,
    scratch: blankCanvas(1, 1),

    async loadAssets() {
        const fonts = ['regular', 'bold'].map(async (file) => {
            const face = new FontFace('Clew', Module.FS.readFile(`/clew/fonts/${file}`), { weight: file === 'bold' ? 'bold' : 'normal' });
            document.fonts.add(await face.load());
        });
        const art = Module.FS.readdir('/clew/art').filter((file) => file.endsWith('.svg')).map(async (file) => {
            const svg = new TextDecoder().decode(Module.FS.readFile(`/clew/art/${file}`));
            painter.art.set(file.replace('.svg', ''), await imageOfSvg(svg.replace('<svg', '<svg width="100" height="100"')));
        });
        await Promise.all([...fonts, ...art]);
    },

    /** @type {(x: number, y: number, width: number, height: number) => void} */
    clip(x, y, width, height) {
        const { pen } = painter;
        pen.restore();
        pen.save();
        pen.beginPath();
        pen.rect(x, y, width, height);
        pen.clip();
    },

    /** @param {number} color */
    dipIn(color) {
        painter.pen.globalAlpha = (color >>> 24) / 255;
        painter.pen.fillStyle = cssColorOf(color);
    },

    /** @param {Int32Array} strokes Eleven numbers for each of page_surface.hpp's strokes. */
    paint(strokes) {
        const { pen } = painter;
        for (let i = 0; i < strokes.length; i += 11) {
            const kind = strokes[i], x = strokes[i + 1], y = strokes[i + 2], width = strokes[i + 3], height = strokes[i + 4], color = strokes[i + 5];
            if (kind === 0) {
                painter.clip(x, y, width, height);
            } else if (kind === 1) {
                painter.dipIn(color);
                pen.fillRect(x, y, width, height);
            } else {
                pen.globalAlpha = (color >>> 24) / 255;
                pen.drawImage(/** @type {HTMLCanvasElement} */ (painter.kept.get(strokes[i + 6])), strokes[i + 7], strokes[i + 8], strokes[i + 9], strokes[i + 10], x, y, width, height);
            }
        }
    },

    /** @type {(target: HTMLCanvasElement, pixels: Uint32Array, width: number, height: number) => void} */
    putPixels(target, pixels, width, height) {
        const image = new ImageData(width, height);
        swapRedAndBlue(pixels, new Uint32Array(image.data.buffer));
        penOf(target).putImageData(image, 0, 0);
    },

    /** @type {(pixels: Uint32Array, width: number, height: number) => number} */
    keepPixels(pixels, width, height) {
        const picture = blankCanvas(width, height);
        penOf(picture, { alpha: pixels.some((pixel) => pixel < 0xff000000) }); // an opaque one is copied, and not blended
        painter.putPixels(picture, pixels, width, height);
        painter.kept.set(++painter.keptSoFar, picture);
        return painter.keptSoFar;
    },

    /** @type {(name: string, width: number, height: number, degrees: number) => number} */
    keepSprite(name, width, height, degrees) {
        const picture = blankCanvas(width, height);
        const pen = penOf(picture);
        pen.setTransform(width / 100, 0, 0, height / 100, width / 2, height / 2);
        pen.rotate((degrees * Math.PI) / 180);
        pen.drawImage(/** @type {HTMLImageElement} */ (painter.art.get(name)), -50, -50, 100, 100);
        painter.kept.set(++painter.keptSoFar, picture);
        return painter.keptSoFar;
    },

    /** @param {number} number */
    drop(number) {
        painter.kept.delete(number);
    },

    dropAll() {
        painter.kept.clear();
        painter.scratch = blankCanvas(1, 1);
    },

    /** @type {(pixels: Uint32Array, across: number, down: number, x: number, y: number, width: number, height: number) => void} */
    drawPixels(pixels, across, down, x, y, width, height) {
        if (painter.scratch.width < across || painter.scratch.height < down) painter.scratch = blankCanvas(across, down);
        painter.putPixels(painter.scratch, pixels, across, down);
        painter.pen.globalAlpha = 1;
        painter.pen.imageSmoothingEnabled = false;
        painter.pen.drawImage(painter.scratch, 0, 0, across, down, x, y, width, height);
    },

    /** @type {(width: number, height: number) => CanvasRenderingContext2D} For a picture that is exported. */
    blankPage(width, height) {
        return penOf(blankCanvas(width, height), { willReadFrequently: true });
    },

    /** @type {(pen: CanvasRenderingContext2D) => Uint8Array | null} Null if its canvas is too large for the browser. */
    pngOf(pen) {
        const letters = pen.canvas.toDataURL().split(',')[1];
        return letters ? bytesOf(atob(letters)) : null;
    },

    /** @type {(pixels: number, bold: boolean) => void} */
    useFont(pixels, bold) {
        painter.pen.font = `${bold ? 'bold ' : ''}${pixels}px Clew, sans-serif`;
    },

    /** @type {(text: string, pixels: number, bold: boolean, left: number, middle: number, color: number) => void} */
    text(text, pixels, bold, left, middle, color) {
        painter.useFont(pixels, bold);
        painter.dipIn(color);
        Object.assign(painter.pen, { direction: painter.isRightToLeft(text) ? 'rtl' : 'ltr', textAlign: 'left' });
        painter.pen.fillText(text, left, Math.round(middle + 0.36 * pixels)); // half the height of a capital
    },

    /** @param {string} text Its first letter decides. */
    isRightToLeft(text) {
        return /^\P{L}*[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(text);
    },

    /** @type {(text: string, pixels: number, bold: boolean) => number} */
    measure(text, pixels, bold) {
        painter.useFont(pixels, bold);
        return Math.ceil(painter.pen.measureText(text).width);
    },
};
